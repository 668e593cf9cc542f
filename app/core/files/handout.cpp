#include "core/files/handout.h"

#include "core/files/saving.h"
#include "core/run/questions.h"
#include "core/text/html.h"
#include "core/text/input_line.h"
#include "core/text/names.h"

#include <regex>

namespace hitlab {
namespace {

constexpr double handout_side = 360;   // points. A label's line is then 3.3 mm high on paper.
constexpr double handout_scale = 1.75; // about 200 dots an inch
constexpr int lines_to_write_on = 4;

// No paper size is named, so that the printer's own is used.
constexpr const char* page_head = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
@page { margin: 14mm 16mm; }
body { font: 10.5pt/1.35 system-ui, sans-serif; color: #000; background: #fff;
       max-width: 178mm; margin: 0 auto; overflow-wrap: anywhere; }
@media screen { body { padding: 10mm; } }
h1 { font-size: 17pt; margin: 0 0 3mm; }
h2 { font-size: 11.5pt; margin: 0 0 1.5mm; }
p, li { margin: 0 0 1.5mm; white-space: pre-wrap; }
header { margin-bottom: 4mm; }
section { display: flex; flex-wrap: wrap; gap: 1mm 4mm; padding: 3mm 0;
          border-top: 0.3mm solid #999; break-inside: avoid; }
.words { flex: 1 80mm; }
section:has(figure + figure) { break-inside: auto; }
section:has(figure + figure) .words { flex-basis: 100%; }
.words, figure { break-inside: avoid; }
.ask { font-weight: bold; }
ol { list-style: upper-alpha; margin: 2mm 0; padding-left: 8mm; }
.line { height: 8mm; border-bottom: 0.2mm solid #777; }
header .line { display: inline-block; width: 90mm; margin-left: 2mm; }
figure { margin: 0; width: 80mm; font-size: 8.5pt; color: #444; }
figcaption { margin-top: 1mm; }
img { display: block; box-sizing: border-box; width: 100%; border: 0.3mm solid #999; }
code { font: 0.95em ui-monospace, Consolas, monospace; white-space: pre; }
.aside { font-size: 9.5pt; font-style: italic; }
</style>
)";

// A lesson's text has no marks for code, so calls and comparisons are found by their look.
std::string element_with_code(const std::string& tag, const std::string& words,
                              const std::string& style = "")
{
    static const std::string call = R"(\b(if |while |[A-Za-z_][\w.]{0,30})\([^()\n]{0,40}\))";
    static const std::string value = R"((\b[A-Za-z]|-?\b\d{1,20}(\.\d{1,20})?)\b)";
    static const std::string sign = R"(\B([<>]=?|[=!]=|&&|\|\|)(?![^\s.,;:?]))";
    static const std::regex code(call + "|(" + value + " )?" + sign + "( " + value + ")?");

    std::string html;
    std::string_view rest = words;
    for (std::sregex_iterator found(words.begin(), words.end(), code), end; found != end; ++found) {
        html.append(as_html_text(found->prefix().str())).append("<code>");
        html.append(as_html_text(found->str())).append("</code>");
        rest = {found->suffix().first, words.end()};
    }
    return element_of_html(tag, html + as_html_text(rest), style);
}

std::string room_to_answer(const Step& step, Edition edition)
{
    std::string html;
    if (!step.choices.empty()) {
        for (const std::string& choice : step.choices) {
            html += element_with_code("li", choice);
        }
        return "<ol>\n" + html + "</ol>\n";
    }
    if (!step.ask.empty() && edition == Edition::students) {
        for (int line = 0; line < lines_to_write_on; ++line) {
            html += "<div class=\"line\"></div>\n";
        }
    }
    return html;
}

std::string key_to(const Step& step)
{
    std::string answer = step.ask.empty() ? "" : right_answer(step, step.scenario);
    const auto choice = std::find(step.choices.begin(), step.choices.end(), answer);
    if (choice != step.choices.end()) {
        answer = letter_of(static_cast<std::size_t>(choice - step.choices.begin())) + ". " + answer;
    }
    return element_with_code("p", answer.empty() ? "" : "Answer: " + answer, "ask") +
           element_with_code("p", step.then) +
           element_with_code("p", step.notes.empty() ? "" : "Notes: " + step.notes, "aside");
}

std::string caption_of(const Step& step, When when)
{
    const Scenario& run = step.scenario;
    if (when == When::after_reveal) {
        return "After the reveal";
    }
    return run.inputs.empty() ? "" : "Next input: " + short_text(*run.game, run.inputs.back());
}

} // namespace

Handout::Handout(Document lesson, Edition edition, Path file)
    : lesson_(std::move(lesson)), edition_(edition), file_(std::move(file))
{
    if (lesson_.steps.empty()) {
        throw BadInput("a handout needs a lesson, and this source has no [[step]]; "
                       "'hitlab list' names the built-in lessons");
    }
    refuse_to_replace_work(file_);
    // A step with no question gets no picture, since it could answer a question beside it.
    for (std::size_t step = 0; step < lesson_.steps.size(); ++step) {
        if (!lesson_.steps[step].ask.empty()) {
            pictures_.push_back({step, When::before_reveal});
            if (edition_ == Edition::key && !lesson_.steps[step].scenario.inputs.empty()) {
                pictures_.push_back({step, When::after_reveal});
            }
        }
    }
}

void Handout::take_a_picture(Games games, const Camera& camera)
{
    Picture& picture = pictures_.at(taken_);
    picture.png =
        camera({.games = games, .document = Document{.steps = {lesson_.at(picture.step)}}},
               {.scale = handout_scale, .when = picture.when, .canvas_side = handout_side});
    ++taken_;
}

std::string Handout::figures_of(std::size_t step) const
{
    std::string html;
    for (const Picture& picture : pictures_) {
        if (picture.step == step) {
            html += "<figure>" +
                    png_image(picture.png, "The canvas in step " + std::to_string(step + 1)) +
                    element("figcaption", "Step " + std::to_string(step + 1) + ". " +
                                              caption_of(lesson_.at(step), picture.when)) +
                    "</figure>\n";
        }
    }
    return html;
}

std::string Handout::section_of(std::size_t index) const
{
    const Step& step = lesson_.steps[index];
    const std::string number = std::to_string(index + 1);
    return "<section>\n<div class=\"words\">\n" +
           element("h2", step.title.empty() ? "Step " + number : number + ". " + step.title) +
           element_with_code("p", step.say) + element_with_code("p", step.ask, "ask") +
           room_to_answer(step, edition_) +
           element("p", text_matches(step, step.scenario.setup) ? "" : text_no_longer_matches,
                   "aside") +
           (edition_ == Edition::key ? key_to(step) : "") + "</div>\n" + figures_of(index) +
           "</section>\n";
}

void Handout::save() const
{
    const bool is_key = edition_ == Edition::key;
    const std::string title =
        (lesson_.title.empty() ? "A Hitlab lesson" : lesson_.title) + (is_key ? " (key)" : "");
    std::string page = page_head + element("title", title) + "</head>\n<body>\n<header>\n" +
                       element("h1", title) + (is_key ? "" : "Name<span class=\"line\"></span>\n") +
                       "</header>\n";
    for (std::size_t index = 0; index < lesson_.steps.size(); ++index) {
        page += section_of(index);
    }
    write_file(file_, page + "</body>\n</html>\n");
}

} // namespace hitlab
