/** A control's value, as its attribute would be written. */
export const valueOf = (control) => (control.type === 'checkbox' ? String(control.checked) : control.value);

export function isAtDefault(control) {
  if (control.type === 'checkbox') return control.checked === control.defaultChecked;
  if (!control.options) return control.value === control.defaultValue;
  const preselected = [...control.options].findIndex((option) => option.defaultSelected);
  return control.selectedIndex === Math.max(preselected, 0);
}

/** Gives a control a value from a link. One that it cannot hold leaves it as it was, and gives false. */
export function trySetting(control, value) {
  const set = (text) =>
    control.type === 'checkbox' ? (control.checked = text === 'true') : (control.value = text);
  const before = valueOf(control);
  set(value);
  const isHeld = valueOf(control) === value && control.validity.valid;
  if (!isHeld) set(before);
  return isHeld;
}
