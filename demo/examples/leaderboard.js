const scores = [];

document.addEventListener('generala-end', ({ target, detail }) => {
  const { seats, assisted } = target.state;
  if (assisted || detail.instant) return;

  scores.push(...seats.map(({ name }, seat) => ({ name, total: detail.totals[seat] })));
  scores.sort((a, b) => b.total - a.total);

  const items = scores.slice(0, 5).map(({ name, total }) => {
    const item = document.createElement('li');
    // A name may be a visitor's, so it goes in as text.
    item.textContent = `${name}: ${total}`;
    return item;
  });
  document.querySelector('#leaders').replaceChildren(...items);
  document.querySelector('#empty').hidden = true;
});
