// Questions and type names are someone's text. They reach the page only as text nodes, never as HTML.
const TIMEOUT_SECONDS = 15;
const UNSURE_BELOW = 0.7;
const SHOWN_FROM = 0.005; // A lower score rounds to 0%.

const ANSWERS = { boolean: "yes or no", date: "a date", number: "a number", string: "a piece of text" };
const CATEGORIES = { literal: "a plain value", resource: "a named thing" };

const REJECTIONS = {
  413: "The question is too long for the service. Shorten it, and try again.",
  422: "The service cannot read this question: it is too long, or is not text. Shorten or retype it.",
  503: "The service is busy. Wait a moment, and try again.",
};
const FAILED = "The service failed to answer. Look for the cause in the terminal that runs it, and try again.";
const UNREACHABLE = "The service cannot be reached. Check that “answertype serve” is still running, and try again.";
const TIMED_OUT = `The service did not answer in ${TIMEOUT_SECONDS} seconds. Try again, or restart it if this repeats.`;

const form = document.querySelector("form");
const part = (id) => document.getElementById(id);
const percent = (score) => `${Math.min(99, Math.round(100 * score))}%`;
const requestBody = () => JSON.stringify({ questions: [form.question.value] });
let parents, labels;
let pending = new AbortController();

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

async function call(path, options) {
  const response = await fetch(path, options).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (!response.ok) throw new Error(REJECTIONS[response.status] ?? FAILED);
  return response.json().catch(() => Promise.reject(new Error(FAILED)));
}

async function predict(signal) {
  parents ??= new Map(Object.entries(await call("hierarchy", { signal })));
  labels ??= new Map(Object.entries(await call("labels", { signal })));
  const headers = { "Content-Type": "application/json" };
  return (await call("predict", { method: "POST", headers, body: requestBody(), signal })).predictions[0];
}

function pathTo(type) {
  return parents.has(type) ? [...pathTo(parents.get(type)), type] : [];
}

function named(type, qid) {
  return (labels.get(type) ?? type) + (qid ? ` (${qid})` : "");
}

function bar([name, score]) {
  const meter = Object.assign(element("meter"), { value: score, ariaLabel: name });
  return element("li", element("span", name), meter, element("span", percent(score)));
}

function show({ category, category_score, type, scores, qids, best, best_score, best_qid, truncated }) {
  const resource = category === "resource";
  const path = resource ? pathTo(best) : [];
  const scored = resource ? type.map((each, rank) => [named(each, qids?.[rank]), scores[rank]]) : [];
  const likely = scored.filter(([, score]) => score >= SHOWN_FROM).sort((a, b) => b[1] - a[1]);
  part("best").textContent = resource ? named(best, best_qid) : ANSWERS[best];
  part("best-score").textContent = best_score < SHOWN_FROM ? "under 1%" : percent(best_score);
  part("category").textContent = CATEGORIES[category] ? `The answer is ${CATEGORIES[category]}: ${percent(category_score)}` : "";
  part("path").replaceChildren(...path.map((each) => element("li", named(each))));
  part("scores").replaceChildren(...likely.map(bar));
  part("doubt").hidden = best_score >= UNSURE_BELOW;
  part("overlap").hidden = likely.length < 2;
  part("message").textContent = truncated ? "The question is long, so the model read only its start." : "";
  part("result").hidden = false;
}

// Drop the last answer, and any that is on its way, so that neither stands under another question.
function reset(message = "") {
  pending.abort();
  part("result").hidden = true;
  part("waiting").textContent = "";
  part("message").textContent = message;
  const body = form.question.value.trim() ? requestBody() : '{"questions":["YOUR QUESTION"]}';
  part("curl").textContent = `curl '${new URL("predict", location)}' -d '${body.replaceAll("'", "'\\''")}'`;
}

async function ask() {
  if (!form.question.value.trim()) return reset("Type a question first.");
  reset();
  const { signal } = (pending = new AbortController());
  const timer = setTimeout(() => signal.aborted || reset(TIMED_OUT), 1000 * TIMEOUT_SECONDS);
  part("waiting").textContent = "Waiting for the model…";
  try {
    const prediction = await predict(signal);
    signal.throwIfAborted();
    reset();
    show(prediction);
  } catch (error) {
    if (!signal.aborted) reset(error.message);
  } finally {
    clearTimeout(timer);
  }
}

function example(question) {
  const button = element("button", question);
  button.addEventListener("click", () => {
    form.question.value = question;
    ask();
  });
  return button;
}

form.addEventListener("input", () => reset());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});
reset();
// The page works without examples, and a question will report what is wrong with the service.
call("examples").then((questions) => part("examples").replaceChildren(...questions.map(example)), () => {});
