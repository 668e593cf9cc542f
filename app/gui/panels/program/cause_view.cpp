// Under an open red row: the line to change, then a hint, and only then the change itself.

#include "core/text/edits.h"
#include "gui/panels/program/program.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

constexpr int lines_above_what_spoke = 4;
constexpr int lines_above_a_cause = 2;

// From a few lines above that one, without empty ones at the top.
std::vector<CodeLine> lines_up_to(const SourceCode& source, int last, int above)
{
    std::vector<CodeLine> lines = numbered_lines(source, last - above, last);
    lines.erase(lines.begin(), std::ranges::find_if(lines, [](const CodeLine& line) {
                    return !line.tokens.empty();
                }));
    return lines;
}

// The cause, and the line that spoke wherever that is.
std::vector<CodeLine> excerpt_for(const SourceCode& source, int cause, int spoke)
{
    if (cause == 0) {
        return lines_up_to(source, spoke, lines_above_what_spoke);
    }
    const int gap = spoke == 0 ? 0 : std::abs(spoke - cause);
    if (gap <= lines_above_what_spoke) {
        return lines_up_to(source, std::max(cause, spoke),
                           gap + (cause > spoke && gap > 0 ? 0 : lines_above_a_cause));
    }
    std::vector<CodeLine> lines =
        lines_up_to(source, std::min(cause, spoke), cause < spoke ? lines_above_a_cause : 0);
    const std::size_t first_part = lines.size();
    std::ranges::move(
        lines_up_to(source, std::max(cause, spoke), cause < spoke ? 0 : lines_above_a_cause),
        std::back_inserter(lines));
    if (first_part < lines.size()) {
        lines[first_part].follows_a_fold = true;
    }
    return lines;
}

void draw_excerpt(Workbench& bench, const TestResult& result, const TestCause* cause)
{
    const OpenProgram& program = *bench.program();
    std::vector<CodeLine> lines =
        excerpt_for(program.session.source(), cause != nullptr ? cause->line : 0, result.line);
    if (CodeLine* spoke = line_numbered(lines, result.line)) {
        spoke->highlight = result.status == TestStatus::fail ? Ink::faint : Ink::measure;
    }
    if (CodeLine* line = cause != nullptr ? line_numbered(lines, cause->line) : nullptr) {
        line->highlight = Ink::bad;
    }
    if (is_on_the_canvas(result, program)) {
        add_comparisons(lines, program.so_far().comparisons);
    }
    if (!lines.empty()) {
        draw_own_code(bench, lines);
    }
}

void draw_the_search(ProgramSession& session)
{
    const Searching searching = session.causes.searching();
    if (searching == Searching::under_way || searching == Searching::cancelled) {
        const bool is_cancelled = searching == Searching::cancelled;
        label(is_cancelled ? "The search for the line to change was stopped."
                           : "Looking for the line to change...",
              Ink::faint, Font::small);
        ImGui::SameLine();
        if (button(is_cancelled ? "Look again" : "Stop", Emphasis::quiet)) {
            is_cancelled ? session.causes.forget() : session.causes.cancel();
        }
    } else if (searching == Searching::done) {
        text("Hitlab cannot tell which line must change.", Ink::faint, Font::small);
    }
}

void draw_the_change(ProgramSession& session, const TestCause& cause)
{
    const Program& program = session.program();
    const SourceCode own(session.as_shown(program.source_to_run()), program.language());
    std::vector<CodeLine> lines = numbered_lines(own, cause.line, cause.line);
    std::ranges::move(numbered_lines(session.source(), cause.line, cause.line),
                      std::back_inserter(lines));
    if (lines.size() == 2) {
        lines[0].number = lines[1].number = 0; // a cross and a tick stand there
        lines[0].tone = Tone::bad;
        lines[1].tone = Tone::good;
        draw_code(lines, {ImGui::GetContentRegionAvail().x});
    }
    const bool is_deleted = without_indentation(cause.mend.value().new_line).empty();
    text(is_deleted ? "Delete this line in your own file, and save."
                    : "Type this into your own file, and save.",
         Ink::text, Font::small);
}

void draw_the_next_step(ProgramSession& session, const TestResult& result, const TestCause& cause)
{
    if (!session.causes.hinted.contains(result.test.id)) {
        if (button("Give me a hint")) {
            session.causes.hinted.insert(result.test.id);
        }
        return;
    }
    text("Hint: " + std::string(cause.hint()), Ink::text, Font::small);
    if (cause.mend && may_show_changes(session.program().own_assignment) &&
        session.is_played_live() && session.shown_change() != result.test.id &&
        button("Show the change")) {
        session.show_the_change(result);
    }
}

} // namespace

void draw_cause(Workbench& bench, const TestResult& result)
{
    ProgramSession& session = bench.program()->session;
    const TestCause* cause = session.causes.of(result.test.id);
    if (cause == nullptr) {
        draw_excerpt(bench, result, nullptr);
        if (result.status == TestStatus::fail && !result.is_not_there_yet) {
            draw_the_search(session);
        }
        return;
    }
    text(cause->in_words(), Ink::text, Font::strong);
    if (session.shown_change() == result.test.id) {
        draw_the_change(session, *cause);
    } else {
        draw_excerpt(bench, result, cause);
        draw_the_next_step(session, result, *cause);
    }
}

} // namespace hitlab::gui
