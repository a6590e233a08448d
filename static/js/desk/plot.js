/** Draws a Plotly figure from the server into `container`, over whatever it showed before. */
export function plot(container, { data, layout, config }) {
  // Plotly writes into what it is given, and a figure may be drawn again after an undo.
  return Plotly.react(container, structuredClone({ data, layout, config }));
}
