#include "cli/narrator.h"

#include "core/text/input_line.h"
#include "kit/number_text.h"

#include <ostream>

namespace hitlab::cli {

Narrator::Narrator(const Scenario& scenario, Voice voice, std::ostream& out, LineExtras extras)
    : session_({scenario.game, scenario.setup, {}, scenario.mystery}), voice_(voice), out_(&out),
      extras_(extras)
{
    if (voice_ == Voice::sentences) {
        introduce();
    }
    tell();
    for (const Input& input : scenario.inputs) {
        if (voice_ == Voice::sentences) {
            out << "> " << short_text(*scenario.game, input) << '\n';
        }
        play(input);
    }
}

void Narrator::play(const Input& input)
{
    session_.play(input);
    tell();
}

void Narrator::introduce()
{
    const View view(session_.timeline());
    std::ostream& out = *out_;
    out << view.game().title;
    if (view.game().deal == Deal::random) {
        out << ", seed " << view.seed();
    }
    out << ".\n";
    if (view.mystery) {
        out << "Mystery " << *view.mystery << ": one mistake is secretly on.\n";
    } else if (const Mistake* mistake = view.mistake) {
        out << "A mistake is on: " << mistake->title << ". " << mistake->explanation << '\n';
    }
    for (const CheckResult& result : view.checks()) {
        if (!result.passes) {
            out << "Check failed: " << result.check.title << ". " << result.advice.reason << '\n';
        }
    }
    for (const Advice& caution : view.cautions()) {
        out << "Caution: " << caution.reason << '\n';
    }
}

// A terminal does not wait for an animation, so this is the timeline's view and not the session's.
void Narrator::tell()
{
    const View view(session_.timeline());
    std::ostream& out = *out_;
    if (voice_ == Voice::json) {
        out << json_line(view, extras_) << std::endl;
        return;
    }
    out << view.answer->message << '\n';
    for (const std::string& hint : view.answer->hints) {
        out << hint << '\n';
    }
    if (!view.answer->detail.empty()) {
        out << "  " << view.answer->detail << '\n';
    }

    // A player who must click needs to hear where things are, once for each new board.
    const Table& board = *view.board;
    if (is_played_by(view.game(), Control::click) && board.rows.size() > rows_told_) {
        for (const std::vector<double>& row : board.rows) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                out << (column == 0 ? "  " : ", ") << board.columns[column] << ' '
                    << rounded(row[column]);
            }
            out << '\n';
        }
    }
    rows_told_ = board.rows.size();
    out.flush();
}

} // namespace hitlab::cli
