#include "target/testing/assignment.h"
#include "target/testing/findings.h"
#include "target/testing/firing/edges.h"
#include "target/testing/firing/probes.h"
#include "target/testing/firing/series.h"
#include "target/testing/leads.h"
#include "target/testing/player.h"
#include "target/testing/reading/enforced_range.h"
#include "target/testing/results/results.h"
#include "target/testing/review.h"

namespace hitlab::target {
namespace {

constexpr Seed random_boards = 4;

std::vector<Board*> boards_to_try(Player& player)
{
    std::vector<Board*> boards{&player.board(1)};
    const std::optional<Box> first = boards.front()->target;
    for (Seed seed = 2; first && seed <= random_boards && !player.has_reached_a_limit(); ++seed) {
        if (std::ranges::any_of(player.boxes_drawn(seed),
                                [&](Box box) { return is_same_box(box, *first); })) {
            continue;
        }
        Board& board = player.board(seed);
        if (board.target && !is_same_box(*board.target, *first)) {
            boards.push_back(&board);
        }
    }
    return boards;
}

// Whether it has said hit or given a hint. After a shot, words that cannot be read count too. But a
// loop that prints answers for ever has forgotten to ask again, and that is a fault.
bool has_answered_a_shot(std::span<const Event> events, const Dictionary& dictionary)
{
    constexpr std::size_t most_events_read = 20'000; // the rest is the endless part
    constexpr int too_many_answers = 15;
    events = events.first(std::min(events.size(), most_events_read));
    const bool has_fired = flight_among(events, {}).has_value();
    bool has_answered = false;
    int answers_printed = 0;
    for (const Event& event : events) {
        if (event.text() != nullptr && answers_printed < too_many_answers) {
            const Meaning meaning = meaning_of(*event.text(), dictionary, {});
            has_answered = has_answered || meaning.hit || !meaning.ways.empty() ||
                           (has_fired && meaning.clarity != Clarity::understood);
            answers_printed += meaning.says_something() && event.as<Said>() != nullptr ? 1 : 0;
        }
    }
    return has_answered && answers_printed < too_many_answers;
}

class TargetTester : public Tester {
public:
    TargetTester(const Game& game, Subject& subject, Demands demands)
        : game_(game), demands_(std::move(demands)), dictionary_(word_list(game)),
          runs_(subject, [this](auto events) { return has_answered_a_shot(events, dictionary_); })
    {
    }

    void run_tests(const Report& report) override;
    World world() const override { return world_; }
    Script script_for(std::span<const Input> moves, Seed seed) override;
    Review review(const PlaySoFar& play) override;
    std::vector<std::size_t> survey(std::span<const Input> inputs) override;
    std::unique_ptr<Tester> for_other_numbers() override;
    std::vector<Sample> samples() override;
    TestIds tests_failed_by(const Sample& sample, const Record& record) override;
    Leads leads_for(const Test& test) override { return leads_of(test, board_for(1)); }

private:
    void measure_like(Player& tested);
    std::vector<Attempt> try_second_go(const Attempt& first);
    const Board& board_for(Seed seed);

    const Game& game_;
    Demands demands_;
    Dictionary dictionary_;
    Runs runs_;
    std::optional<Player> player_;
    std::optional<Player> second_player_; // set if a second shot in one run goes wrong
    bool can_fire_ = false;
    Board empty_board_{.force_factor = setting::force_factor.start};
    World world_;
};

void TargetTester::run_tests(const Report& report)
{
    Results results(assignment(), runs_, *this, report);
    Interview first = interview(runs_, dictionary_);
    const bool has_a_shot = first.dialogue.is_complete() && first.record.ending != Ending::limit &&
                            !has_guessed_wrongly(first);
    const std::vector<std::string> notes =
        has_a_shot ? narrow_to_enforced_ranges(first.dialogue, runs_) : std::vector<std::string>{};
    Player& player = player_.emplace(runs_, first.dialogue, dictionary_, demands_.sayings);
    if (!has_a_shot) {
        decide_without_a_shot(first, results);
        return;
    }

    const std::vector<Board*> boards = boards_to_try(player);
    can_fire_ = true;
    Series series(player, runs_, {boards.begin(), boards.end()}, first.record);
    series.fire_the_first_shots();
    const std::vector<Attempt>& attempts = series.attempts();
    const std::vector<Attempt> later = try_second_go(attempts.front());
    const Shots second{second_player_ ? *second_player_ : player, later};
    Evidence evidence{game_,        demands_,
                      first.record, {player, attempts},
                      second,       boards.size() > 1 ? Boards::random : Boards::one,
                      notes};
    decide_the_shot(evidence, results);

    series.fire_the_rest();
    player.phrasebook().learn_from(attempts);
    for (Board* board : boards) {
        learn_verdicts(*board, attempts);
    }
    world_ = world_of(player, *boards.front(), evidence.boards);
    decide_the_rest(evidence, results);
}

// Only after a miss, since a hit may start another level. The player is kept if it finds a fault.
std::vector<Attempt> TargetTester::try_second_go(const Attempt& first)
{
    const Player& player = player_.value();
    if (first.ending != Ending::waiting || landing_of(first) != Landing::outside ||
        player.has_reached_a_limit()) {
        return {};
    }
    const std::optional<Dialogue> dialogue = second_go(player.dialogue(), runs_, dictionary_);
    if (!dialogue) {
        return {};
    }
    Player& second = second_player_.emplace(runs_, *dialogue, dictionary_, demands_.sayings);
    std::vector<Attempt> attempts = second.fire(measuring_aims(*dialogue), *first.board);
    if (std::none_of(attempts.begin(), attempts.end(), [](const Attempt& each) {
            return judge_run.fails(each) || judge_shot.fails(each);
        })) {
        second_player_.reset();
        return {};
    }
    return attempts;
}

// A seed that gives the same target gets the first board, with all that the tests learnt there.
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
    if (moves.empty() || !player_) {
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

std::unique_ptr<Tester> TargetTester::for_other_numbers()
{
    if (!can_fire_) {
        return nullptr;
    }
    auto other = std::make_unique<TargetTester>(game_, runs_, demands_);
    other->measure_like(player_.value());
    return other;
}

void TargetTester::measure_like(Player& tested)
{
    Dialogue dialogue = tested.dialogue();
    narrow_to_enforced_ranges(dialogue, runs_);
    Player& player = player_.emplace(runs_, dialogue, dictionary_, demands_.sayings);
    player.phrasebook().copy_meanings_of(tested.phrasebook());
    can_fire_ = true;
    Board& board = player.board(1);
    board.has_said_hit = tested.board(1).has_said_hit;
    // No number sets the place of a random target, so there is a world only if two seeds agree.
    const auto is_the_target = [&board](Box box) { return is_same_box(box, *board.target); };
    if (board.target && std::ranges::any_of(player.boxes_drawn(2), is_the_target)) {
        world_ = world_of(player, board, Boards::one);
    }
}

std::vector<Sample> TargetTester::samples()
{
    std::vector<Sample> samples;
    for (const Aim aim :
         can_fire_ ? sample_aims(board_for(1), player_.value().dialogue()) : std::vector<Aim>{}) {
        samples.push_back({{input_of(aim)}});
    }
    return samples;
}

TestIds TargetTester::tests_failed_by(const Sample& sample, const Record& record)
{
    if (!can_fire_ || sample.inputs.empty()) {
        return record.went_wrong() ? TestIds{test::runs.id} : TestIds{};
    }
    Player& player =
        (second_player_ && sample.inputs.size() > 1 ? second_player_ : player_).value();
    Attempt attempt = player.read(record, aim_of(sample.inputs.back()), board_for(sample.seed));
    const Board board = board_after_a_change(attempt, record, player.dialogue());
    attempt.board = &board;
    return tests_failed_in(attempt);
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

std::unique_ptr<Tester> make_tester(const Game& game, Subject& subject, const Demands& demands)
{
    return std::make_unique<TargetTester>(game, subject, demands);
}

} // namespace hitlab::target
