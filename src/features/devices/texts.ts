export const english = {
  devicesIntro:
    'Link your devices to have your games with friends on all of them. None of those games is lost.',
  showCode: 'Show a code for another device',
  deviceCode: 'Scan this with the other device, or type the code there under My devices.',
  deviceCodeLasts: 'It works once, for {count} minutes. Give it to nobody else.',
  deviceQr: 'QR code for your other device',
  deviceHaveCode: 'Or type your other device’s code',
  linkDevice: 'Link',
  deviceAsk:
    'Link this device? Do so only if the code is from a device of your own, as that one can then play all your games.',
  deviceLinked: 'The devices are linked.',
  deviceOthers: {
    one: 'One other device is linked to this one.',
    other: '{count} other devices are linked to this one.',
  },
  signOutOthers: 'Sign the others out',
  deviceAskSignOut: 'Your games stay on this device. The others cannot play them until you link them again.',
  deviceSignedOut: 'The other devices are signed out.',
  deviceWrongCode: 'There is no such code. Check it and try again.',
  deviceUsedCode: 'That code has been used. Show a new one on the other device.',
  deviceExpiredCode: 'That code has expired. Show a new one on the other device.',
  deviceTooMany: 'You can link up to {most} devices. Sign the others out first.',
  deviceBusy: 'Too many tries have come from this network. Try again later.',
  deviceUnavailable: 'This site cannot link devices.',
  deviceUnreachable: 'The server could not be reached. Try again in a while.',
};
