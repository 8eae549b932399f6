// A mock sign-in. On a real site the session is a cookie, and your back end signs a token for its user alone.
const generala = document.getElementById('game');
const form = document.getElementById('account');
const { reader, greeting, action } = form.elements;

async function tokenOf(name) {
  const response = await fetch('mock-tokens.json');
  if (!response.ok) throw new Error('only `npm start` has the mock accounts');
  return (await response.json())[name];
}

function show(name) {
  generala.userToken = name ? () => tokenOf(name) : undefined;
  reader.hidden = Boolean(name);
  greeting.value = name ? `Hola, ${name}` : '';
  action.textContent = name ? 'Salir' : 'Ingresar';
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const name = reader.hidden ? '' : reader.value;
  localStorage.setItem('newspaper-reader', name);
  show(name);
});

// Someone has signed in or out in another window.
addEventListener('storage', ({ key, newValue }) => key === 'newspaper-reader' && show(newValue));

show(localStorage.getItem('newspaper-reader'));
