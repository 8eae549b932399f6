// A copied example has nothing beside it, so its source names this site's files by their whole address.
for (const root of document.querySelectorAll('.source .root')) {
  root.textContent = new URL('..', location.href).href;
}
