// Questions and type names are someone's text. They reach the page only as text nodes, never as HTML.
const form = document.querySelector("form");
const part = (id) => document.getElementById(id);
const percent = (score) => `${Math.round(100 * score)}%`;
let parents;
let latest = 0;

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

async function call(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(`the service answered ${response.status} ${response.statusText}`);
  return response.json();
}

function pathTo(type) {
  return parents.has(type) ? [...pathTo(parents.get(type)), type] : [];
}

function bar(name, score) {
  const meter = Object.assign(element("meter"), { value: score, ariaLabel: name });
  return element("li", element("span", name), meter, element("span", percent(score)));
}

function show(prediction) {
  const label = (type) => prediction.labels?.[prediction.type.indexOf(type)] ?? type;
  const named = (type, qid) => (qid ? `${label(type)} (${qid})` : label(type));
  const scored = prediction.type.map((type, rank) => [named(type, prediction.qids?.[rank]), prediction.scores[rank]]);
  const path = prediction.category === "resource" ? pathTo(prediction.best) : [];
  part("best").textContent = named(prediction.best, prediction.best_qid);
  part("best-score").textContent = percent(prediction.best_score);
  part("category").textContent = `${prediction.category}, ${percent(prediction.category_score)}`;
  part("path").replaceChildren(...path.map((type) => element("li", label(type))));
  part("scores").replaceChildren(...scored.sort((a, b) => b[1] - a[1]).map((row) => bar(...row)));
}

async function ask(question) {
  if (!question.trim()) return { message: "Type a question first." };
  try {
    parents ??= new Map(Object.entries(await call("hierarchy")));
    const request = { method: "POST", headers: { "Content-Type": "application/json" } };
    const [prediction] = (await call("predict", { ...request, body: JSON.stringify({ questions: [question] }) })).predictions;
    return { prediction, message: prediction.truncated ? "The question was cut at the model's limit." : "" };
  } catch (error) {
    return { message: `No prediction: ${error.message}.` };
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const turn = ++latest;
  const { prediction, message } = await ask(form.question.value);
  if (turn !== latest) return; // A slow answer must not replace a newer one.
  part("message").textContent = message;
  part("result").hidden = !prediction;
  if (prediction) show(prediction);
});
