#include "cli/narrator.h"

#include "core/input_line.h"
#include "core/size_limits.h"
#include "kit/bad_input.h"
#include "kit/number_text.h"

#include <ostream>

namespace hitlab::cli {

Narrator::Narrator(const Scenario& scenario, Voice voice, std::ostream& out, LineExtras extras)
    : scenario_{scenario.game, scenario.setup, {}, scenario.mystery},
      moment_(*scenario.game, scenario.setup), voice_(voice), out_(&out), extras_(extras)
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
    if (scenario_.inputs.size() >= most_inputs) {
        throw BadInput(too_many_inputs);
    }
    scenario_.inputs.push_back(input);
    moment_.play(input);
    tell();
}

void Narrator::introduce()
{
    const Game& game = *scenario_.game;
    std::ostream& out = *out_;
    out << game.title;
    if (game.deal == Deal::random) {
        out << ", seed " << scenario_.setup.seed;
    }
    out << ".\n";
    if (scenario_.mystery) {
        out << "Mystery " << *scenario_.mystery << ": one mistake is secretly on.\n";
    } else if (const Mistake* mistake = scenario_.setup.mistake) {
        out << "A mistake is on: " << mistake->title << ". " << mistake->explanation << '\n';
    }
    for (const Check& check : game.checks) {
        if (!moment_.round->passes(check)) {
            out << "Check failed: " << check.title << ". " << moment_.round->advice(check).reason
                << '\n';
        }
    }
}

void Narrator::tell()
{
    std::ostream& out = *out_;
    if (voice_ == Voice::json) {
        out << json_line(scenario_, moment_, extras_) << std::endl;
        return;
    }
    out << report().message << '\n';
    for (const std::string& hint : report().hints) {
        out << hint << '\n';
    }
    if (!scenario_.mystery && !report().detail.empty()) {
        out << "  " << report().detail << '\n';
    }

    // A player who must click needs to hear where things are, once for each new board.
    const Table& board = report().board;
    if (is_played_by(*scenario_.game, Control::click) && board.rows.size() > rows_told_) {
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
