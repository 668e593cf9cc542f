#include "core/model/model_tester.h"

#include "core/model/case_results.h"
#include "core/model/case_verdict.h"
#include "core/model/marks.h"
#include "core/model/model_leads.h"
#include "kit/number_text.h"
#include "kit/testing/results.h"

#include <utility>

namespace hitlab {
namespace {

constexpr Outcome same_as_the_model{"same", Tone::good};
constexpr Outcome unlike_the_model{"different", Tone::bad};

std::vector<PlayerInput> inputs_taken_in(const Record& record)
{
    std::vector<PlayerInput> inputs;
    for (const Event& event : record.events) {
        if (const auto* answered = event.as<Answered>()) {
            inputs.push_back(answered->input);
        }
    }
    return inputs;
}

// What a case did in the tests.
struct PlayedCase {
    std::vector<PlayerInput> inputs; // its answers, clicks and keys
    CaseVerdict verdict;
};

class ModelTester : public Tester {
public:
    ModelTester(const Model& model, const Game& game, Subject& subject)
        : model_(model), game_(game), subject_(subject),
          runs_(subject, [](std::span<const Event>) { return false; })
    {
    }

    void run_tests(const Report& report) override
    {
        Results results(*game_.assignment, runs_, *this, report);
        results.decide(runs_test, [this] { return play_every_case(); });
        if (!results.has_passed(runs_test)) {
            results.block_the_rest(runs_test, "");
            return;
        }
        results.decide(draws_test,
                       [this] { return with_a_note_on_the_window(first_finding_of(draws_test)); });
        results.decide(prints_test, [this] { return first_finding_of(prints_test); });
    }

    World world() const override
    {
        return {.in_words = "on " + counted(static_cast<double>(model_.cases.size()), "case") +
                            (model_.free.empty()
                                 ? ""
                                 : ", where these may differ: " + freedoms_in_words(model_.free))};
    }

    Script script_for(std::span<const Input> moves, Seed seed) override
    {
        return script_that_plays(moves.empty() ? ModelCase{} : case_of(model_, moves), seed);
    }

    std::vector<PlayerInput> inputs_for(std::span<const Input> moves, Seed seed) override
    {
        const Script script = script_for(moves, seed);
        return script.lines->empty() ? std::vector<PlayerInput>{}
                                     : inputs_taken_in(subject_.run_one(script));
    }

    Review review(const PlaySoFar& play) override
    {
        const std::optional<std::size_t> index = case_that_begins_with(play.exchanges);
        if (!index) {
            return {};
        }
        const Sketch& models = model_.cases[*index].results.sketch;
        const Sketch own = sketch_of(play.picture);
        const PlayedCase* played = *index < played_.size() ? &played_[*index] : nullptr;
        const bool is_whole = played != nullptr && play.is_at_rest &&
                              gets_through(played->verdict) &&
                              play.exchanges.size() == played->inputs.size();
        PictureDifference difference;
        if (is_whole) {
            difference = picture_difference(own, models, model_.free);
        } else if (models.window) {
            const bool was_fitted =
                played != nullptr && played->verdict.difference.placing.is_fitted;
            difference.placing =
                was_fitted ? played->verdict.difference.placing
                           : plain_placing(own.window.value_or(*models.window), *models.window);
        }
        Review review{.overlays = {model_overlay, differences_overlay},
                      .layers =
                          std::make_shared<const Layers>(layers_for(difference, own, models))};
        if (is_whole && has_been_tested_ && play.seed == 1) {
            add_the_verdict(review, played->verdict);
        }
        return review;
    }

    std::unique_ptr<Tester> for_other_numbers() override
    {
        auto other = std::make_unique<ModelTester>(model_, game_, subject_);
        other->played_ = played_;
        return other;
    }

    std::vector<Sample> samples() override
    {
        std::vector<Sample> samples(model_.cases.size());
        for (std::size_t index = 0; index < samples.size(); ++index) {
            samples[index].inputs = moves_for_case(index);
        }
        return samples;
    }

    TestIds tests_failed_by(const Sample& sample, const Record& record) override
    {
        const CaseVerdict verdict(record, case_of(model_, sample.inputs), model_.free,
                                  Detail::first_difference);
        TestIds failed;
        for (const Test& test : model_tests) {
            if (verdict.of(test)) {
                failed.insert(test.id);
            }
        }
        return failed;
    }

    Leads leads_for(const Test& test) override
    {
        const std::size_t index = first_case_that_fails(test);
        if (index == played_.size() || test.id == runs_test.id) {
            return {};
        }
        const CaseVerdict& verdict = played_[index].verdict;
        const CaseResults& models = model_.cases[index].results;
        if (test.id == prints_test.id) {
            return printing_leads(verdict.results, models);
        }
        Script script = script_that_plays(model_.cases[index]);
        script.tracing = Tracing::on;
        const Record traced = subject_.run_one(script);
        return picture_leads(verdict.difference, traced, verdict.results.sketch, models.sketch);
    }

private:
    // Once a program is known to go on for ever, waiting for that again would only cost time.
    Result play_every_case()
    {
        std::set<std::string> notes;
        Haste haste = Haste::none;
        while (played_.size() < model_.cases.size() &&
               first_case_that_fails(runs_test) == played_.size()) {
            const ModelCase& one = model_.cases[played_.size()];
            Script script = script_that_plays(one);
            script.haste = haste;
            const Record record = subject_.run_one(script);
            PlayedCase played{inputs_taken_in(record), {record, one, model_.free, Detail::all}};
            if (std::exchange(haste, Haste::none) != Haste::none && !played.verdict.is_right()) {
                continue; // it may have been cut too soon
            }
            notes.insert(record.notes.begin(), record.notes.end());
            if (played.verdict.is_right() &&
                (record.ending == Ending::limit || record.ending == Ending::running)) {
                haste = Haste::cuts_loops_short;
                notes.emplace("When it has done its work, it goes on until someone stops it.");
            }
            std::erase_if(played.inputs, [](const PlayerInput& each) {
                return each.act != Act::answer && each.act != Act::click && each.act != Act::press;
            });
            played_.push_back(std::move(played));
        }
        has_been_tested_ = true;
        Result result = first_finding_of(runs_test);
        for (const std::string& note : notes) {
            result.add_note(note);
        }
        return result;
    }

    std::size_t first_case_that_fails(const Test& test) const
    {
        const auto fails = [&test](const PlayedCase& each) {
            return each.verdict.of(test).has_value();
        };
        return static_cast<std::size_t>(std::ranges::find_if(played_, fails) - played_.begin());
    }

    Result first_finding_of(const Test& test) const
    {
        const std::size_t index = first_case_that_fails(test);
        if (index == played_.size()) {
            return Result::passed();
        }
        const auto shows_it = [this, test, index](const Record& replay) {
            return CaseVerdict(replay, model_.cases[index], model_.free, Detail::first_difference)
                .of(test)
                .has_value();
        };
        return Result::found(*played_[index].verdict.of(test),
                             {moves_for_case(index), 1, shows_it});
    }

    Result with_a_note_on_the_window(Result result) const
    {
        const std::optional<Opened>& own = played_.front().verdict.results.sketch.window;
        const std::optional<Opened>& models = model_.cases.front().results.sketch.window;
        if (own && models && own->size != models->size &&
            !model_.free.contains(Freedom::position)) {
            const auto in_words = [](Point size) {
                return rounded(size.x) + " x " + rounded(size.y);
            };
            result.add_note("Its window is " + in_words(own->size) + ", and the model's is " +
                            in_words(models->size) +
                            ". What its own cuts off is missing. What lies outside the model's is "
                            "not compared.");
        }
        return result;
    }

    // One that is played to its end comes before one that has only begun.
    std::optional<std::size_t> case_that_begins_with(std::span<const Exchange> exchanges) const
    {
        const auto is_the_same = [](const Exchange& one, const PlayerInput& other) {
            return plain_name(one.reply.text) == plain_name(other.text) &&
                   one.reply.click == other.pixel;
        };
        std::optional<std::size_t> found =
            exchanges.empty() ? std::optional<std::size_t>(0) : std::nullopt;
        for (std::size_t index = played_.size(); index-- > 0;) {
            const std::vector<PlayerInput>& inputs = played_[index].inputs;
            const bool begins_so = std::mismatch(exchanges.begin(), exchanges.end(), inputs.begin(),
                                                 inputs.end(), is_the_same)
                                       .first == exchanges.end();
            if (begins_so && (!found || inputs.size() == exchanges.size() ||
                              played_[*found].inputs.size() != exchanges.size())) {
                found = index;
            }
        }
        return found;
    }

    static bool gets_through(const CaseVerdict& verdict)
    {
        return !verdict.running || verdict.running->kind == Finding::Kind::not_there_yet;
    }

    void add_the_verdict(Review& review, const CaseVerdict& verdict) const
    {
        review.right = {{same_as_the_model}};
        review.theirs = {{verdict.is_right() ? same_as_the_model : unlike_the_model}};
        std::string& detail = review.report.detail;
        if (verdict.is_right()) {
            const auto is_right = [](const PlayedCase& each) { return each.verdict.is_right(); };
            const bool all_pass = std::ranges::all_of(played_, is_right);
            review.report.message = all_pass ? "The same as the model" : "Right for these inputs";
            detail = all_pass ? "Every test passes." : "With other inputs, a test does not pass.";
            return;
        }
        if (verdict.drawing && !review.layers->over.empty()) {
            detail = key_to_the_marks(verdict.difference);
        } else {
            detail = (verdict.running   ? verdict.running
                      : verdict.drawing ? verdict.drawing
                                        : verdict.printing)
                         ->explanation;
        }
        detail += verdict.drawing && !review.layers->under.empty()
                      ? " The pale picture is the model's."
                      : "";
    }

    const Model& model_;
    const Game& game_;
    Subject& subject_;
    Runs runs_;                      // for the replays
    std::vector<PlayedCase> played_; // up to the first that does not run well
    bool has_been_tested_ = false;   // or else those were played with other numbers
};

} // namespace

std::unique_ptr<Tester> model_tester(const Model& model, const Game& game, Subject& subject)
{
    return std::make_unique<ModelTester>(model, game, subject);
}

} // namespace hitlab
