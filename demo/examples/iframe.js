// It listens before the frame exists, so as not to miss the first height.
addEventListener('message', ({ source, data }) => {
  const frame = document.querySelector('iframe');
  // Any window can post to this one.
  if (!frame || source !== frame.contentWindow) return;
  if (data.type === 'generala-resize') frame.style.height = `${data.detail.height}px`;
  if (data.type === 'generala-end') {
    const { instant, totals } = data.detail;
    document.querySelector('#outcome').textContent = instant ? 'An instant win!' : `You made ${totals[0]}.`;
  }
});
