#include "core/model/model_maker.h"

#include "core/model/case_results.h"
#include "core/model/case_verdict.h"
#include "core/programs/lines/closing.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

constexpr Seed seeds_tried = 8;

void refuse_unless_it_comes_to_rest(const Record& record)
{
    const std::string where =
        record.problem_line > 0 ? " at line " + std::to_string(record.problem_line) : "";
    if (record.went_wrong() || record.ending == Ending::unsupported) {
        const std::string& words = record.explanation.words;
        throw BadInput("it stops" + where + ": " +
                       printable(record.problem + (words.empty() ? "" : ". " + words)));
    }
    if (record.ending == Ending::running) {
        throw BadInput("it keeps on drawing or printing, so it leaves nothing to compare");
    }
    if (!record.lines_left.empty()) {
        throw BadInput("it never takes the input " + in_quotes(record.lines_left.front()));
    }
    const Asked* question = open_question_of(record);
    if (question != nullptr && is_typed(*question) && !is_about_closing(question->prompt)) {
        throw BadInput(
            "it asks " + in_quotes(question->prompt) + where +
            ", and the case has no answer to that. A case needs every answer, as in \"5; 100\". "
            "End it with ; if the last is only Enter");
    }
}

bool has_something_to_compare(const ModelCase& one, const Freedoms& free)
{
    return !CaseVerdict({}, {{}, one.results}, free, Detail::first_difference).is_right();
}

bool leaves_its_window(const Sketch& sketch)
{
    return sketch.window &&
           std::ranges::any_of(figures_of(sketch, {*sketch.window}), [&](const Figure& figure) {
               const Box window = widened(all_pixels_of(*sketch.window), window_rim);
               return !std::ranges::all_of(figure.outline,
                                           [&](Point each) { return contains(window, each); });
           });
}

} // namespace

ModelMaker::ModelMaker(const Program& program, const Freedoms& free, const CancelFlag& cancel)
    : name_(printable(name_of(program.path.filename()))),
      runner_(runner_for(program, cancel)), model_{std::string(program.library.name),
                                                   program.language(), free}
{
}

Record ModelMaker::run(const ModelCase& one, Seed seed)
{
    runner_->renew_time();
    return runner_->run_one(script_that_plays(one, seed));
}

const ModelCase& ModelMaker::add_case(std::vector<std::string> inputs)
{
    ModelCase one{std::move(inputs)};
    const std::string with = one.inputs.empty() ? "" : " with " + case_in_words(one);
    reading(name_ + with + " cannot be a model", [&] { find_its_results(one); });
    return model_.cases.emplace_back(std::move(one));
}

void ModelMaker::find_its_results(ModelCase& one)
{
    if (!one.inputs.empty()) { // its clicks are in the window that it ends with
        one.results.sketch = sketch_of(run(one, 1));
    }
    const Record record = run(one, 1);
    refuse_unless_it_comes_to_rest(record);
    one.results = results_of(record);
    const std::optional<Opened>& window = one.results.sketch.window;
    if (window && std::max(window->size.x, window->size.y) > largest_model_window) {
        throw BadInput("its window is over 2,500 pixels a side");
    }
    for (PrintedLine& line : one.results.printed) {
        line.role = line.role == Printed::prompt ? line.role : Printed::result;
    }
    for (Seed seed = 2; seed <= seeds_tried; ++seed) {
        if (!CaseVerdict(run(one, seed), one, model_.free, Detail::first_difference).is_right()) {
            throw BadInput(
                std::string("its results depend on the seed of its random numbers") +
                (record.ending == Ending::waiting ? ", or on a click that the case lacks" : "") +
                ". No student's program could repeat them");
        }
    }
}

void ModelMaker::check_against(const Model& earlier)
{
    for (const ModelCase& one : earlier.cases) {
        if (!CaseVerdict(run(one, 1), one, earlier.free, Detail::first_difference).is_right()) {
            throw BadInput(name_ + " is not the model of that assignment: with " +
                           case_in_words(one) + ", its results differ");
        }
    }
}

Model ModelMaker::finish() const
{
    if (std::ranges::none_of(model_.cases, [this](const ModelCase& one) {
            return has_something_to_compare(one, model_.free);
        })) {
        throw BadInput(
            name_ + " cannot be a model: it draws nothing, and prints no " +
            (model_.free.contains(Freedom::words) ? "numbers" : "words or numbers") +
            ", so any program would pass. If it needs clicks, give a case such as \"click 50 80\"");
    }
    return model_;
}

std::vector<std::string> inputs_of_a_case(std::string_view text)
{
    std::vector<std::string> inputs;
    for (std::size_t start = 0; start <= text.size() && !plain_name(text).empty();) {
        const std::size_t end = std::min(text.find(';', start), text.size());
        std::string input(text.substr(start, end - start));
        input.erase(0, input.find_first_not_of(" \t"));
        input.erase(input.find_last_not_of(" \t\r\n") + 1);
        inputs.push_back(printable(input));
        start = end + 1;
    }
    return inputs;
}

std::string what_it_holds(const ModelCase& one)
{
    const auto lines = [&one](Printed role) {
        return static_cast<double>(
            std::ranges::count(one.results.printed, role, &PrintedLine::role));
    };
    const auto how_many = [](double count, const char* noun) {
        return count > 0 ? counted(count, noun) : "nothing";
    };
    std::string words = "With " + case_in_words(one) + ", it draws " +
                        how_many(static_cast<double>(one.results.sketch.shapes.size()), "shape") +
                        " and prints " + how_many(lines(Printed::result), "line");
    if (lines(Printed::prompt) > 0) {
        words += ", besides " + counted(lines(Printed::prompt), "prompt");
    }
    return words + (leaves_its_window(one.results.sketch)
                        ? ". Some of it lies outside its window, and that part is not compared."
                        : ".");
}

} // namespace hitlab
