#include "target/testing/tester.h"

#include "target/testing/findings.h"
#include "target/testing/player.h"
#include "target/testing/probes.h"
#include "target/testing/reading/enforced_range.h"
#include "target/testing/results.h"
#include "target/testing/review.h"

namespace hitlab::target {
namespace {

constexpr Seed random_boards = 4;
constexpr std::size_t work_in_a_usual_run = 50;
constexpr std::size_t shots_that_condemn_an_edge = 4;

Aim aim_of(const Input& input)
{
    return {input.values[0], input.values[1]};
}

// One shot on an edge proves nothing, since the program may do its own sums.
void learn_verdicts(Board& board, std::span<const Attempt> attempts)
{
    Edges closed;
    std::array<std::set<double>, 4> angles_missed;
    for (const Attempt& attempt : attempts) {
        const bool says_hit = attempt.saying(&Meaning::hit) != nullptr;
        board.has_said_hit = board.has_said_hit || says_hit;
        const Edges edges = attempt.board == &board ? edges_under(attempt) : Edges();
        closed |= says_hit ? edges : Edges();
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            if (edges[edge]) {
                angles_missed.at(edge).insert(attempt.aim.angle);
            }
        }
    }
    for (std::size_t edge = 0; edge < closed.size(); ++edge) {
        board.open_edges[edge] =
            !closed[edge] && angles_missed.at(edge).size() >= shots_that_condemn_an_edge;
    }
}

// Its events, and each further move of a circle.
std::size_t work_in(const Record& record)
{
    std::size_t work = record.events.size();
    for (const Event& event : record.events) {
        if (const auto* drew = event.as<Drew>();
            drew != nullptr && drew->shape.form == Form::line) {
            work += std::max<std::size_t>(drew->shape.points.size(), 2) - 2;
        }
    }
    return work;
}

std::vector<Board*> boards_to_try(Player& player)
{
    std::vector<Board*> boards{&player.board(1)};
    const std::optional<Box> first = boards.front()->target;
    for (Seed seed = 2; first && seed <= random_boards && !player.has_reached_a_limit(); ++seed) {
        Board& board = player.board(seed);
        if (board.target && !is_same_box(*board.target, *first)) {
            boards.push_back(&board);
        }
    }
    return boards;
}

class TargetTester : public Tester {
public:
    TargetTester(const Game& game, Subject& subject, Demands demands)
        : game_(game), subject_(subject), demands_(std::move(demands)), dictionary_(word_list(game))
    {
    }

    void run_tests(const Report& report) override;
    World world() const override { return world_; }
    Script script_for(std::span<const Input> moves, Seed seed) override;
    Review review(const PlaySoFar& play) override;
    std::vector<std::size_t> survey(std::span<const Input> inputs) override;

private:
    std::vector<Attempt> try_second_go(const Attempt& first);
    const Board& board_for(Seed seed);

    const Game& game_;
    Subject& subject_;
    Demands demands_;
    Dictionary dictionary_;
    std::optional<Player> player_;
    std::optional<Player> second_player_; // set if a second shot in one run goes wrong
    bool can_fire_ = false;
    Board empty_board_{.force_factor = setting::force_factor.start};
    World world_;
};

void TargetTester::run_tests(const Report& report)
{
    Interview first = interview(subject_, dictionary_);
    can_fire_ = first.dialogue.is_complete() && first.record.ending != Ending::limit &&
                !has_guessed_wrongly(first);
    std::vector<std::string> notes;
    if (can_fire_) {
        notes = narrow_to_enforced_ranges(first.dialogue, subject_);
    }
    notes.insert(notes.end(), first.record.notes.begin(), first.record.notes.end());
    Player& player = player_.emplace(subject_, first.dialogue, dictionary_, demands_.sayings);
    if (!can_fire_) {
        report_no_shot(game_, first, report);
        return;
    }

    const std::vector<Board*> boards = boards_to_try(player);
    const std::size_t thinning = boards.size() * (1 + work_in(first.record) / work_in_a_usual_run);
    std::vector<Attempt> attempts;
    if (const auto& limit = player.first_limit()) {
        attempts.push_back(*limit);
    }
    const auto fire = [&](std::vector<Aim> Probes::*stage) {
        for (const Board* board : boards) {
            if (!player.has_reached_a_limit()) {
                std::vector<Attempt> more =
                    player.fire(probes_for(*board, first.dialogue, thinning).*stage, *board);
                std::move(more.begin(), more.end(), std::back_inserter(attempts));
            }
        }
    };

    fire(&Probes::wide);
    const std::vector<Attempt> later = try_second_go(attempts.front());
    const Trial second{game_, demands_,
                       second_player_ ? second_player_->dialogue() : first.dialogue, later};
    Trial trial{game_,
                demands_,
                first.dialogue,
                attempts,
                player.has_measured_the_factor(),
                boards.size() > 1,
                &second,
                notes};
    const TestResult shot = shot_result(trial);
    report(shot);

    fire(&Probes::close);
    trial.attempts = attempts;
    player.phrasebook().learn_from(attempts);
    for (Board* board : boards) {
        learn_verdicts(*board, attempts);
    }
    world_ = world_of(trial);
    report_other_results(trial, shot.status, report);
}

// Only after a miss, since a hit may start another level. The player is kept if it finds a fault.
std::vector<Attempt> TargetTester::try_second_go(const Attempt& first)
{
    const Player& player = player_.value();
    if (first.ending != Ending::waiting || landing_of(first) != Landing::outside ||
        player.has_reached_a_limit()) {
        return {};
    }
    const std::optional<Dialogue> dialogue = second_go(player.dialogue(), subject_, dictionary_);
    if (!dialogue) {
        return {};
    }
    Player& second = second_player_.emplace(subject_, *dialogue, dictionary_, demands_.sayings);
    std::vector<Attempt> attempts = second.fire(measuring_aims(*dialogue), *first.board);
    if (std::none_of(attempts.begin(), attempts.end(), [](const Attempt& each) {
            return judge_run(each).status == TestStatus::fail ||
                   judge_shot(each).status == TestStatus::fail;
        })) {
        second_player_.reset();
        return {};
    }
    return attempts;
}

// A seed that changes nothing gets the first board, and with it what the tests learnt there.
const Board& TargetTester::board_for(Seed seed)
{
    if (!can_fire_) {
        return empty_board_;
    }
    const Board& first = player_.value().board(1);
    const Board& board = player_.value().board(seed);
    const bool is_same = first.target && board.target && is_same_box(*first.target, *board.target);
    return is_same ? first : board;
}

// Each shot is a run of its own, since most programs end after one. The exception is a second go
// that the tests found a fault in.
Script TargetTester::script_for(std::span<const Input> moves, Seed seed)
{
    if (moves.empty()) {
        return {seed};
    }
    const bool is_second =
        second_player_ && moves.size() > 1 &&
        aim_of(moves[moves.size() - 2]) == second_player_->dialogue().earlier_shot;
    const Player& player = is_second ? *second_player_ : player_.value();
    return player.dialogue().script_for(aim_of(moves.back()), seed);
}

Review TargetTester::review(const PlaySoFar& play)
{
    const Board& board = board_for(play.seed);
    for (std::optional<Player>* player : {&player_, &second_player_}) {
        if (!can_fire_ || !play.is_at_rest || !player->has_value()) {
            continue;
        }
        const Dialogue& dialogue = (*player)->dialogue();
        if (const std::optional<Aim> aim = aim_answered(dialogue, play.exchanges)) {
            return review_of_a_shot((*player)->fire({&*aim, 1}, board).front(), dialogue,
                                    play.picture);
        }
    }
    Review review = review_of_the_board(board, play.picture);
    if (!play.exchanges.empty()) { // it may have fired a shot that the tests cannot repeat
        review.verdict.reset();
    }
    return review;
}

std::vector<std::size_t> TargetTester::survey(std::span<const Input> inputs)
{
    std::vector<Aim> aims;
    std::transform(inputs.begin(), inputs.end(), std::back_inserter(aims), aim_of);
    Player& player = player_.value();
    const std::vector<Outcome>& findings = game_.assignment->findings;
    std::vector<std::size_t> indices;
    for (const Attempt& attempt : player.fire(aims, board_for(1))) {
        const Outcome found = finding_of(attempt, player.dialogue());
        indices.push_back(static_cast<std::size_t>(
            std::find(findings.begin(), findings.end(), found) - findings.begin()));
    }
    return indices;
}

} // namespace

std::string_view word_list(const Game& game)
{
    for (const EmbeddedFile& file : game.files) {
        if (file.name.ends_with("words.txt")) {
            return file.bytes;
        }
    }
    throw std::logic_error("the build did not embed words.txt");
}

std::unique_ptr<Tester> make_tester(const Game& game, Subject& subject, const Demands& demands)
{
    return std::make_unique<TargetTester>(game, subject, demands);
}

} // namespace hitlab::target
