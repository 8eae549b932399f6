const theme = document.querySelector('#name');
const scheme = document.querySelector('#scheme');

function follow() {
  const sheet = document.querySelector('#theme');
  const address = new URL(`${theme.value}.css`, sheet.href).href;
  if (sheet.href !== address) sheet.href = address;
  document.querySelector('#about').textContent = theme.selectedOptions[0].dataset.about;
  document.querySelector('generala-game').setAttribute('color-scheme', scheme.value);
}

theme.addEventListener('change', follow);
scheme.addEventListener('change', follow);
// After Back, the browser puts the choices back without a `change`, and may do so just after `pageshow`.
addEventListener('pageshow', () => setTimeout(follow));
follow();
