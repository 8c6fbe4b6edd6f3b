/** Item lists and threads open by `:target`, so the report needs no script. */
export const STYLE = `
:root { color-scheme: light dark; --paper: #fdfdfc; --ink: #1b1f27; --muted: #5d6573; --rule: #dfe2e7; --raised: #f2f4f7;
  --accent: #1f66c1; --warning: #fdf0e1; --plot-muted: var(--muted); --plot-grid: var(--rule); }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --ink: #e7e9ee; --muted: #9da5b3; --rule: #30363f; --raised: #1e232b; --accent: #7db4f7; --warning: #38281a; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 2.5rem 1.25rem 4rem; max-width: 60rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: break-word; }
h1 { margin: 0; font-size: clamp(1.4rem, 5vw, 1.9rem); line-height: 1.2; }
h2 { margin: 3rem 0 1rem; padding-top: 1.25rem; border-top: 1px solid var(--rule); }
h3 { margin: 2rem 0 .6rem; font-size: 1.05rem; }
p { margin: .4rem 0; }
a { color: var(--accent); }
small, footer, .quiet { color: var(--muted); font-size: .875rem; }
footer { margin-top: 3rem; }
svg { display: block; max-width: 100%; height: auto; font-family: inherit; }
svg a { color: inherit; text-decoration: none; }
svg a:is(:hover, :focus-visible) rect { stroke: var(--ink); stroke-width: 2; }
.scores { display: flex; flex-wrap: wrap; gap: 1rem; margin: 0; }
.scores div { min-width: 13rem; padding: .9rem 1.1rem; border-radius: .5rem; background: var(--raised); }
.scores dd { margin: 0; }
.scores strong { font-size: 1.9rem; line-height: 1.25; }
.notice { margin: 1rem 0; padding: .6rem 1rem; border-radius: .5rem; background: var(--warning); }
.figures { display: flex; flex-wrap: wrap; gap: 1.5rem 3rem; align-items: start; }
.figures > *, .scroll { max-width: 100%; overflow-x: auto; }
@media (width < 40rem) { .figures.wide { display: none; } }
@media (width >= 40rem) { .figures.narrow { display: none; } }
table { border-collapse: collapse; }
th, td { padding: .3rem 0 .3rem clamp(.6rem, 2.5vw, 1.75rem); border-bottom: 1px solid var(--rule); text-align: right; }
tr > :first-child { padding-left: 0; text-align: left; }
tbody th { font-weight: normal; }
.panel { display: none; margin-top: 1.5rem; padding: 0 1.1rem 1rem; border: 1px solid var(--rule); border-radius: .5rem; }
.panel:target, .panel:has(:target) { display: block; }
.panel h3 { margin-top: 1rem; }
.panel ol { margin: 0; padding: 0; list-style: none; }
.panel li { padding: .5rem .75rem; border-top: 1px solid var(--rule); }
.panel li p { margin: 0; white-space: pre-line; }
.thread li { margin: .35rem 0 .35rem calc(min(var(--depth), 8) * 1.1rem); border: 0; border-left: 2px solid var(--rule); scroll-margin-top: 35vh; }
.thread li:target { border-color: var(--accent); background: var(--raised); }
`;
