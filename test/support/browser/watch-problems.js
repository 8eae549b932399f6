window.problems = [];
addEventListener('error', ({ message }) => window.problems.push(message));
addEventListener('unhandledrejection', ({ reason }) => window.problems.push(String(reason)));
addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
  window.problems.push(violatedDirective),
);
