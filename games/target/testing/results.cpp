#include "target/testing/results.h"

#include "kit/number_text.h"
#include "target/settings.h"
#include "target/testing/advice.h"
#include "target/testing/tester.h"

namespace hitlab::target {
namespace {

constexpr const char* must_run_first = "No shot could be played to its end.";

const Board& first_board(const Trial& trial)
{
    return *trial.shots.attempts.front().board;
}

Result judged(const Trial& trial, const Judge& judge)
{
    Result result = result_of(trial.shots, judge, trial.boards);
    if (result.has_failed()) {
        result.set_looks_like(mistake_like(trial.game, judge, trial.shots.attempts));
    }
    return result;
}

Result judged_on_both_goes(const Trial& trial, const Judge& judge)
{
    const Result first = judged(trial, judge);
    const Result second = result_of(trial.second_go, judge, trial.boards);
    return first.has_passed() && second.has_failed() ? second : first;
}

Result not_there_yet(const Trial& trial, std::string what, std::string expected, std::string got)
{
    return result_of_any_shot(
        trial.shots,
        {std::move(what), std::move(expected), std::move(got), 0, Finding::Kind::not_there_yet},
        trial.boards);
}

// Finding no fault proves little if the shots that matter could not be tried.
bool was_cut_short(const Trial& trial)
{
    return trial.shots.player.has_reached_a_limit() || !trial.shots.any(&Attempt::ran_through);
}

bool is_in_reach(const Trial& trial)
{
    return trial.shots.any([](const Attempt& each) { return !each.board->hit_angles.empty(); });
}

// A setting that differs from the assignment's is a note, and one that was demanded a failure.
void compare_setting(Result& result, const Trial& trial, const Parameter& setting,
                     const std::string& name)
{
    const std::optional<double> found = Demands{world_of(trial).settings}.value_of(setting.id);
    const std::optional<double> demanded = trial.demands.value_of(setting.id);
    if (!found || std::abs(*found - demanded.value_or(setting.start)) < dust) {
        return;
    }
    if (const auto unmet = unmet_demand(trial.demands, setting.id, name, found);
        unmet && !result.has_failed()) {
        result = result_of_any_shot(trial.shots, *unmet, trial.boards);
    } else if (trial.boards == Boards::one || setting.id == setting::force_factor.id) {
        result.add_note("Its " + name + " is " + rounded(*found, 9) +
                        (demanded ? ". It must be " : ". The assignment's is ") +
                        exact(demanded.value_or(setting.start)) + ".");
    }
}

// It took the angle and the force, and then neither drew nor moved.
bool never_fires(const Trial& trial)
{
    const Record& run = trial.first_run;
    const auto moves = [](const Event& event) {
        const auto* drew = event.as<Drew>();
        return drew != nullptr && drew->shape.form != Form::text && !drew->shape.style.is_a_turtle;
    };
    return run.ending == Ending::finished &&
           std::ranges::none_of(run.after_replies(trial.shots.player.dialogue().replies_to_aim()),
                                moves) &&
           !trial.shots.any([](const Attempt& each) { return each.flight.has_value(); });
}

Result runs_result(const Trial& trial)
{
    Result result = judged_on_both_goes(trial, judge_run);
    std::ranges::for_each(trial.notes, [&](const std::string& note) { result.add_note(note); });
    const Attempt* refused = trial.shots.plainest(&Attempt::is_refused);
    if (refused != nullptr && trial.shots.any(judge_run.concerns)) {
        result.add_note("It refuses some shots, such as angle " + exact(refused->aim.angle) +
                        " with force " + exact(refused->aim.force) + ". Those are not judged.");
    }
    return result;
}

Result shot_result(const Trial& trial)
{
    if (never_fires(trial)) {
        return not_there_yet(trial,
                             "it takes the angle and the force, but the turtle does not move.",
                             "a shot", "no shot");
    }
    if (!trial.shots.any(judge_run.concerns)) {
        return result_of_any_shot(
            trial.shots,
            {.explanation = "Hitlab sees no shot, for this or any other answer. The turtle must "
                            "draw the shot as a straight line.",
             .kind = Finding::Kind::unclear},
            trial.boards);
    }
    Result result = judged_on_both_goes(trial, judge_shot);
    compare_setting(result, trial, setting::force_factor, "force factor");
    const Attempt& first = trial.shots.attempts.front();
    if (first.board->launcher != Point{}) {
        result.add_note("Its shots start at " + rounded(first.board->launcher) +
                        ". The assignment's start at (0, 0).");
    }
    if (result.has_passed() && first.flight && !first.flight->is_drawn) {
        result.add_note("The pen is up, so the shot leaves no line.");
    }
    return result.has_passed() && was_cut_short(trial)
               ? Result::blocked_by({test::runs}, must_run_first)
               : result;
}

// It may be the target, in a shape of its own.
bool shows_a_second_turtle(const Record& record)
{
    return std::ranges::count_if(record.standing(), [](const Event* event) {
               return event->as<Drew>()->shape.style.is_a_turtle;
           }) > 1;
}

Result result_without_a_target(const Trial& trial)
{
    const std::size_t replies = trial.shots.player.dialogue().replies_to_aim();
    std::vector<const Event*> ink = trial.first_run.standing(replies - 1);
    std::erase_if(ink, [](const Event* event) {
        return !is_ink(event->as<Drew>()->shape) || event->as<Drew>()->shape.form == Form::text;
    });
    const auto is_drawn = [](const Event& event) {
        return event.as<Drew>() != nullptr && is_ink(event.as<Drew>()->shape) &&
               event.text() == nullptr;
    };
    const auto& flight = trial.shots.attempts.front().flight;
    if (flight &&
        std::ranges::count_if(trial.first_run.events, is_drawn) <= std::ssize(flight->stops) &&
        ink.empty() && !shows_a_second_turtle(trial.first_run)) {
        return not_there_yet(trial, "it draws no target.", "a square", "no target");
    }
    const std::string drawn =
        ink.empty() ? "Before it asks, it draws nothing." : drawing_in_words(ink);
    return result_of_any_shot(
        trial.shots,
        {.explanation =
             "Hitlab cannot find the target, which must be one upright square with four sides. " +
             drawn,
         .line = ink.empty() ? 0 : ink.front()->line,
         .kind = Finding::Kind::unclear},
        trial.boards);
}

bool is_the_world_demanded(const Trial& trial)
{
    return !trial.demands.settings.empty();
}

Result result_out_of_reach(const Trial& trial)
{
    const Board& board = first_board(trial);
    const Dialogue& dialogue = trial.shots.player.dialogue();
    const Field& field = board.field;
    std::string why = "The target is " + apart_from(field.nearest, field.longest_shot) + " to " +
                      apart_from(field.farthest, field.shortest_shot) + " away, and a shot is " +
                      rounded(field.shortest_shot) + " to " + rounded(field.longest_shot) +
                      " long.";
    if (!good_angles(field).empty()) {
        why = "It lies outside the angles from " + exact(dialogue.angles.from) + " to " +
              exact(dialogue.angles.to) + ".";
    }
    const bool is_sure =
        trial.shots.player.has_measured_the_factor() && !dialogue.has_an_unread_range;
    return result_of_any_shot(trial.shots,
                              {"it misses, as every shot with a force from " +
                                   exact(dialogue.forces.from) + " to " +
                                   exact(dialogue.forces.to) + " must. " + why,
                               "a target that can be hit", "a target out of reach", 0,
                               is_sure ? Finding::Kind::wrong : Finding::Kind::unclear},
                              trial.boards);
}

Result verdict_of_its_shots(const Trial& trial, const Results& results)
{
    const Shots& shots = trial.shots;
    if (!shots.any(&Attempt::ran_through)) {
        return Result::blocked_by({test::runs, test::shot}, must_run_first);
    }
    if (!first_board(trial).target) {
        return result_without_a_target(trial);
    }
    if (results.has_passed(test::runs) && results.has_passed(test::shot) &&
        !shots.any([](const Attempt& each) { return !each.said.empty(); })) {
        return not_there_yet(trial, "it says nothing of this or any other shot.", "hit or miss",
                             "nothing");
    }
    if (Result result = judged(trial, judge_verdict); !result.has_passed()) {
        return result;
    }
    if (was_cut_short(trial)) {
        return Result::blocked_by({test::runs}, must_run_first);
    }
    if (!is_in_reach(trial)) {
        if (!is_the_world_demanded(trial)) {
            return results.has_passed(test::shot)
                       ? result_out_of_reach(trial)
                       : Result::blocked_by({test::shot}, "No shot that hits could be tried.");
        }
        Result result = Result::passed();
        result.add_note("No allowed shot reaches the target, so only misses were tried.");
        return result;
    }
    if (!shots.any([](const Attempt& each) { return landing_of(each) == Landing::inside; })) {
        return Result::blocked_by({test::shot, test::runs}, "No shot that hits could be tried.");
    }
    return Result::passed();
}

Result verdict_result(const Trial& trial, const Results& results)
{
    Result result = verdict_of_its_shots(trial, results);
    const Attempt* stray = trial.shots.plainest([](auto& each) { return judge_shot.fails(each); });
    if (result.has_passed() && results.has_passed(test::shot) && stray != nullptr) {
        result = Result::unclear(aim_in_words(stray->aim) + judge_shot(*stray).value().explanation +
                                 " So what it says of this shot cannot be judged.");
    }
    compare_setting(result, trial, setting::target_x, "target's x");
    compare_setting(result, trial, setting::target_y, "target's y");
    compare_setting(result, trial, setting::target_size, "target's size");
    if (const auto& box = first_board(trial).target;
        box && std::abs(box->right - box->left - (box->top - box->bottom)) > dust) {
        result.add_note("Its target is not a square.");
    }
    const auto may_say_miss = [](const Attempt& each) {
        return each.saying(&Meaning::miss) != nullptr ||
               std::ranges::any_of(each.said, [](auto& one) {
                   return one.meaning->clarity != Clarity::understood;
               });
    };
    if (result.has_passed() && trial.shots.any(judge_hint_given.concerns) &&
        !trial.shots.any(may_say_miss)) {
        result.add_note("It never says that a shot has missed.");
    }
    if (const Attempt* far =
            trial.shots.plainest([](auto& each) { return each.board->hit_angles.empty(); });
        far != nullptr && is_in_reach(trial)) {
        result.add_note("Chance can put its target where no allowed shot reaches it.");
    }
    return result;
}

// What stands in the place of a pass, if the hints could not be tried in full.
std::optional<Result> hints_untried(const Trial& trial, const Results& results)
{
    if (was_cut_short(trial)) {
        return Result::blocked_by({test::runs, test::shot}, must_run_first);
    }
    if (!first_board(trial).target) {
        return Result::blocked_by({test::verdict}, "The target must be found first.");
    }
    if (!is_in_reach(trial)) {
        const std::string why = "No allowed shot reaches the target, so no hint can help.";
        Result result = Result::passed();
        result.add_note(why);
        return results.has_passed(test::verdict) ? result
                                                 : Result::blocked_by({test::verdict}, why);
    }
    if (results.has_failed(test::shot) &&
        !trial.shots.any([](auto& each) { return landing_of(each) == Landing::inside; })) {
        return Result::blocked_by({test::shot}, "Its shots do not go where they are aimed.");
    }
    if (!trial.shots.any(judge_hint_given.concerns)) {
        Result no_miss = Result::passed();
        no_miss.add_note("Every allowed shot hits, so no hint is needed.");
        const bool always_hits = results.has_passed(test::verdict) &&
                                 results.has_passed(test::shot) && results.has_passed(test::runs);
        return always_hits ? no_miss
                           : Result::blocked_by({test::verdict, test::shot, test::runs},
                                                "No miss was called a miss.");
    }
    return std::nullopt;
}

bool gives_a_hint(const Trial& trial)
{
    return trial.shots.any(
        [](const Attempt& each) { return judge_hint_true.concerns(each) && !each.ways().empty(); });
}

Result hints_given_result(const Trial& trial, const Results& results)
{
    Result result = judged(trial, judge_hint_given);
    if (result.has_failed() && !gives_a_hint(trial) && results.has_passed(test::runs)) {
        result.call_it_not_there_yet();
    }
    if (result.has_passed() && judged(trial, judge_hint_true).has_passed()) {
        result = result_of(trial.shots, judge_hint_can_be_followed, trial.boards);
    }
    return result.has_passed() ? hints_untried(trial, results).value_or(result) : result;
}

Result hints_true_result(const Trial& trial, const Results& results)
{
    Result result = judged(trial, judge_hint_true);
    if (!result.has_passed()) {
        return result;
    }
    if (const std::optional<Result> untried = hints_untried(trial, results)) {
        return *untried;
    }
    if (!gives_a_hint(trial)) {
        return Result::blocked_by({test::hints_given}, "It gives no hints.");
    }
    if (const Attempt* misled = trial.shots.plainest([](const Attempt& each) {
            return judge_hint_true.concerns(each) && misleads_at_its_own_angle(each);
        })) {
        const bool says_more = misled->ways().contains(Way::more_force);
        result.add_note(aim_in_words(misled->aim) + "it advises " + (says_more ? "more" : "less") +
                        " force, but at that angle only " + (says_more ? "less" : "more") +
                        " hits.");
    }
    return result;
}

Finding finding_without_a_shot(const Interview& interview)
{
    const Dialogue& dialogue = interview.dialogue;
    const Record& record = interview.record;
    const bool has_trouble = record.ending != Ending::finished && record.ending != Ending::waiting;
    if (has_trouble && !has_guessed_wrongly(interview)) {
        return trouble_in(record);
    }
    const bool has_guessed = std::ranges::any_of(dialogue.questions, &Question::is_a_guess);
    if (record.ending == Ending::finished && !has_guessed) {
        const bool has_one = dialogue.asks_for(Role::angle) || dialogue.asks_for(Role::force);
        return {std::string("it ends without asking for ") + (!has_one ? "an angle or a force."
                                                              : dialogue.asks_for(Role::angle)
                                                                  ? "a force."
                                                                  : "an angle."),
                "two questions", has_one ? "one" : "none", 0, Finding::Kind::not_there_yet};
    }
    return {.explanation =
                "Hitlab could not work out how to fire a shot. Ask for the angle and the "
                "force with those words, and list the answers to any other question.",
            .kind = Finding::Kind::unclear};
}

} // namespace

void decide_the_shot(const Trial& trial, Results& results)
{
    results.decide(test::shot, [&] { return shot_result(trial); });
}

void decide_the_rest(const Trial& trial, Results& results)
{
    results.decide(test::runs, [&] { return runs_result(trial); });
    results.decide(test::verdict, [&] { return verdict_result(trial, results); });
    results.decide(test::hints_given, [&] { return hints_given_result(trial, results); });
    results.decide(test::hints_true, [&] { return hints_true_result(trial, results); });
}

void decide_without_a_shot(const Interview& interview, Results& results)
{
    results.decide(test::runs, [&interview] {
        const Dialogue& dialogue = interview.dialogue;
        const Aim aim = dialogue.plain_aim();
        Finding finding = finding_without_a_shot(interview);
        finding.explanation = (dialogue.is_complete() ? aim_in_words(aim) : "Before any shot, ") +
                              finding.explanation + answers_in_words(dialogue);
        return Result::found(finding, {{input_of(aim)}, 1, ends_like(interview.record)});
    });
    results.block_the_rest(test::runs, must_run_first);
}

World world_of(const Trial& trial)
{
    const Board& board = first_board(trial);
    World world;
    if (const auto& box = board.target) {
        const double size = tidy(box->right - box->left);
        world.settings = {{setting::target_x.id, box->left},
                          {setting::target_y.id, box->bottom},
                          {setting::target_size.id, size}};
        world.in_words = std::string("with the target ") +
                         (trial.boards == Boards::random ? "placed at random, first at " : "at ") +
                         rounded({box->left, box->bottom}) + ", size " + rounded(size);
    }
    if (trial.shots.player.has_measured_the_factor()) {
        world.settings.push_back({setting::force_factor.id, board.force_factor});
        world.in_words += (board.target ? ", force factor " : "with force factor ") +
                          rounded(board.force_factor, 9);
    }
    return world;
}

} // namespace hitlab::target
