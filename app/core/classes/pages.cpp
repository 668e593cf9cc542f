#include "core/classes/pages.h"

#include "core/classes/thumbnail.h"
#include "core/model/marks.h"
#include "core/testing/points.h"
#include "core/text/html.h"
#include "core/text/tokens.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

constexpr int lines_round_a_cause = 2;
constexpr std::size_t margin_width = 6; // for a line's number
constexpr int pixels_of_a_drawing = 640;
constexpr std::size_t most_inputs_listed = 30;
constexpr std::size_t longest_console_line = 200;

// Printers leave backgrounds out, so a status is always a word too.
constexpr const char* report_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
@page { margin: 14mm 16mm; }
body { font: 11pt/1.4 system-ui, sans-serif; color: #1c2230; background: #fff; max-width: 230mm;
       margin: 0 auto; overflow-wrap: anywhere; }
@media screen { body { padding: 8mm; } }
h1 { font-size: 19pt; margin: 0 0 1mm; }
h2 { font-size: 13pt; margin: 7mm 0 2mm; break-after: avoid; }
h3 { font-size: 11.5pt; margin: 0 0 2mm; break-after: avoid; }
p { margin: 0 0 2mm; }
a { color: #1d5fd1; text-decoration: none; }
section { border-top: 1px solid #c9cfd9; padding: 3mm 0; break-inside: avoid; }
.fault { display: flex; flex-wrap: wrap; gap: 2mm 5mm; align-items: flex-start; }
.fault > div { flex: 1 1 80mm; min-width: 0; }
figure { margin: 0; width: 100mm; max-width: 100%; font-size: 9pt; }
img { display: block; width: 100%; border: 1px solid #c9cfd9; box-sizing: border-box; }
@media print { body { font-size: 10pt; } figure { width: 76mm; } a { color: inherit; } }
pre { font: 9pt/1.35 ui-monospace, Consolas, monospace; background: #f3f5f8; padding: 2mm; margin: 0 0 2mm;
      white-space: pre-wrap; border: 1px solid #e1e5eb; }
mark { background: #fde3e1; color: inherit; font-weight: bold; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: 1mm 3mm 1mm 0; border-top: 1px solid #e1e5eb; }
td:first-child { min-width: 20mm; }
.tests td:nth-child(2) { width: 100%; }
th, .badge { white-space: nowrap; }
tr { break-inside: avoid; }
.faint { color: #586174; }
.strong, .badge { font-weight: bold; }
.pass { color: #15733a; } .fail { color: #bd271e; } .unclear { color: #96560a; } .skipped { color: #586174; }
</style>
)";

std::string excerpt_html(const Program& program, int line)
{
    const SourceCode source(program.source, program.language());
    std::string html;
    for (int number = std::max(1, line - lines_round_a_cause);
         line > 0 && number <= std::min(source.line_count(), line + lines_round_a_cause);
         ++number) {
        std::string text = std::to_string(number) + "  ";
        text.insert(0, margin_width - std::min(margin_width, text.size()), ' ');
        text.insert(0, number == line ? ">" : " ");
        for (const Token& token : source.line(number)) {
            text += token.text;
        }
        html += number == line ? element("mark", text) : as_html_text(text) + "\n";
    }
    return html.empty() ? "" : "<pre>" + html + "</pre>\n";
}

std::string inputs_html(const TestReport& report, const TestResult& result)
{
    const std::vector<std::string> inputs = inputs_in_words(report, result);
    Names shown(inputs.begin(), inputs.end());
    shown.resize(std::min(shown.size(), most_inputs_listed));
    return element("p",
                   inputs.empty() ? ""
                                  : "Input: " + joined(shown, "; ") +
                                        (shown.size() < inputs.size() ? "; ..." : ""),
                   "faint");
}

std::string console_html(const Exhibit& exhibit)
{
    std::string text;
    for (const std::string& line : exhibit.console) {
        text += (text.empty() ? "" : "\n") + line.substr(0, longest_console_line);
    }
    return text.empty() ? "" : element("p", "Its console:", "faint") + element("pre", text);
}

// A game needs its whole window and its overlays. A drawing is shown as large as it can be.
std::string figure_html(const Exhibit& exhibit, const PaintExhibit& paint)
{
    const Review& review = exhibit.review;
    const StillPicture still = with_layers(*exhibit.picture, exhibit.layers);
    if (!still.window) {
        return "";
    }
    const Crop crop = review.layers ? Crop::to_its_ink : Crop::whole_window;
    const std::string png = review.layers || !paint ? thumbnail_of(still, crop, pixels_of_a_drawing)
                                                    : paint(still, review);
    std::string caption = review.layers ? "The model's picture lies faintly under it." : "";
    caption += exhibit.layers.over.empty() ? "" : std::string(" ") + key_to_both_marks;
    return "<figure>" + png_image(png, "What the program shows, with that input") +
           element("figcaption", caption, "faint") + "</figure>\n";
}

std::string tests_table(const TestReport& report)
{
    std::string rows;
    for (const TestResult& result : report.results) {
        std::string about = as_html_text(result.test.title);
        for (const std::string& sentence :
             needs_a_look(result) ? std::vector<std::string>{} : sentences_about(result)) {
            about += element("div", sentence, "faint");
        }
        rows += "<tr><td>" + status_badge(result.status) + "</td><td>" + about + "</td>";
        if (has_points(report)) {
            const std::string most = rounded(points_for(report, result.test), 4);
            const std::string got = result.status == TestStatus::pass      ? most
                                    : result.status == TestStatus::unclear ? "?"
                                                                           : "0";
            rows += "<th>" + (most == "0" ? "" : joined({got, most}, " of ")) + "</th>";
        }
        rows += "</tr>\n";
    }
    return element("h2", "All the tests") + "<table class=\"tests\">\n" + rows + "</table>\n";
}

} // namespace

std::string whole_page(const std::string& title, const std::string& body)
{
    return report_head + element("title", title) + "</head>\n<body>\n" + element("h1", title) +
           body + "</body>\n</html>\n";
}

std::string status_badge(TestStatus status)
{
    const std::string name(status_name(status));
    return "<span class=\"badge " + name + "\">" + name + "</span>";
}

std::string fault_html(const TestedHandIn& tested, const TestResult& result, NewLines new_lines,
                       const PaintExhibit& paint)
{
    const TestReport& report = *tested.report;
    std::string words;
    for (const std::string& sentence : sentences_about(result)) {
        words += element("p", sentence);
    }
    words += inputs_html(report, result);
    const std::vector<std::string> about_the_cause =
        sentences_about_the_cause(report, result, new_lines);
    const TestCause* cause = cause_of(report, result);
    words += element("p", cause != nullptr ? about_the_cause.front() : "", "strong");
    words += excerpt_html(*tested.program, cause != nullptr ? cause->line : result.line);
    for (std::size_t index = 1; index < about_the_cause.size(); ++index) {
        words += element(index == 1 ? "p" : "pre", about_the_cause[index]);
    }
    std::string picture;
    if (const auto exhibit = tested.exhibits.find(result.test.id);
        exhibit != tested.exhibits.end()) {
        words += console_html(exhibit->second);
        picture = result.test.id != prints_test.id ? figure_html(exhibit->second, paint) : "";
    }
    return "<div class=\"fault\">\n<div>\n" + words + "</div>\n" + picture + "</div>\n";
}

std::string student_page(const std::string& student, const TestedHandIn& tested,
                         const std::map<std::string_view, std::string>& faults)
{
    const std::string title =
        student + (tested.report ? " \u00B7 " + std::string(tested.report->game->title) : "");
    if (!tested.program) {
        return whole_page(title, element("p", "Nothing could be tested.", "strong") +
                                     element("p", tested.remark));
    }
    const TestReport& report = *tested.report;
    const std::string& world = report.world.in_words;
    std::string body = element("p", summary_of(report), "strong") +
                       element("p",
                               report.name + " was tested" + (world.empty() ? "" : " ") + world +
                                   ". " + tested.remark,
                               "faint");
    for (const TestResult& result : report.results) {
        if (faults.contains(result.test.id)) {
            body += "<section>\n<h3>" + status_badge(result.status) + " &nbsp;" +
                    as_html_text(result.test.title) + "</h3>\n" + faults.at(result.test.id) +
                    "</section>\n";
        }
    }
    return whole_page(title, body + tests_table(report));
}

} // namespace hitlab
