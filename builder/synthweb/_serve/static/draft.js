// Keeps an answer that is typed but not yet sent, while its writer searches on, reloads or goes back.
const form = document.querySelector("form.answer");
const fields = [...form.querySelectorAll("input, textarea")];
const draft = JSON.parse(sessionStorage.getItem(form.action) ?? "{}");
for (const field of fields) field.value ||= draft[field.name] ?? "";
form.addEventListener("input", () => {
  sessionStorage.setItem(form.action, JSON.stringify(Object.fromEntries(new FormData(form))));
});
