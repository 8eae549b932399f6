document.querySelector('#name').addEventListener('change', ({ target }) => {
  document.querySelector('#theme').href = `../themes/${target.value}.css`;
});

document.querySelector('#scheme').addEventListener('change', ({ target }) => {
  document.querySelector('generala-game').setAttribute('color-scheme', target.value);
});
