#include "core/model/findings.h"

#include "core/model/suspects.h"
#include "core/viewer/outlines.h"
#include "core/viewer/run_words.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

std::string colour_in_words(const Shape& shape, const SampledInk& ink)
{
    const std::string& name = ink.pen_width > 0 ? shape.colour : shape.fill;
    return name.empty() ? "black" : name;
}

std::string background_in_words(const Sketch& sketch)
{
    return sketch.window && !sketch.window->background.empty() ? sketch.window->background
                                                               : "white";
}

// A turtle's fill is a polygon with no outline of its own.
std::string inked_shape_in_words(const Shape& shape)
{
    return shape.form == Form::polygon && shape.colour == "none"
               ? "a fill with its middle at " + rounded(centre_of(bounds_of_points(shape.points)))
               : shape_in_words(shape);
}

// Its fill is in the model too, round the same middle, and nothing there has its outline.
bool has_only_another_size(const Shape& shape, const Sketch& models, const Placing& placing)
{
    constexpr double nearly_the_same = 2;
    bool has_a_twin = false;
    for (const SketchedShape& each : models.shapes) {
        const Shape theirs = placing.own_shape(each.shape, *models.window);
        if (have_the_same_outline(shape, theirs)) {
            return false;
        }
        has_a_twin = has_a_twin ||
                     (!shape.fill.empty() && theirs.fill == shape.fill &&
                      distance_between(centre_of(bounds_of(shape)), centre_of(bounds_of(theirs))) <
                          nearly_the_same);
    }
    return has_a_twin;
}

// Set if the model has ink nearly everywhere that this shape has, but all in another colour.
std::optional<Finding> colour_finding(const PictureDifference& difference,
                                      const SketchedShape& extra, const Sketch& own,
                                      const Sketch& models)
{
    int all = 0;
    std::map<std::pair<std::string, std::string>, int> samples; // by its colour and the model's
    for (const InkPatch& patch : difference.extra) {
        if (patch.ink.shape != no_shape && &own.shapes[patch.ink.shape] == &extra) {
            all += patch.size();
            const SampledInk& theirs = patch.in_place;
            if (!theirs.is_paper && theirs.shape != no_shape &&
                (theirs.pen_width > 0) == (patch.ink.pen_width > 0)) {
                samples[{colour_in_words(extra.shape, patch.ink),
                         colour_in_words(models.shapes[theirs.shape].shape, theirs)}] +=
                    patch.size();
            }
        }
    }
    for (const auto& [colours, count] : samples) {
        if (count > 0.9 * all) {
            return Finding{line_or_it(extra.line) + " draws " + inked_shape_in_words(extra.shape) +
                               ", in " + colours.first + ". The model has " + colours.second +
                               " there.",
                           colours.second, colours.first, extra.line};
        }
    }
    return std::nullopt;
}

std::string fitting_in_words(const Placing& placing)
{
    if (!placing.is_fitted) {
        return "";
    }
    return placing.scale == 1 ? " The model was moved to fit this drawing."
                              : " The model was moved and scaled to fit this drawing.";
}

// The same shape in both pictures, but with another pen or no fill.
std::optional<Finding> style_finding(const SketchedShape& own, const Shape& models)
{
    const Shape& shape = own.shape;
    if (!have_the_same_outline(shape, models)) {
        return std::nullopt;
    }
    const std::string draws = line_or_it(own.line) + " draws " + inked_shape_in_words(shape);
    if (shape.fill.empty() != models.fill.empty()) {
        const auto fill_of = [](const Shape& each) {
            return each.fill.empty() ? "no fill" : "the fill " + each.fill;
        };
        return Finding{draws + ", with " + fill_of(shape) + ". The model's has " + fill_of(models) +
                           ".",
                       fill_of(models), fill_of(shape), own.line};
    }
    if (std::abs(shape.style.width - models.style.width) >= 3) {
        const std::string got = rounded(shape.style.width);
        const std::string wanted = rounded(models.style.width);
        return Finding{draws + ", with a pen " + got + " wide. The model's is " + wanted + " wide.",
                       wanted, got, own.line};
    }
    return std::nullopt;
}

std::optional<Finding> first_style_finding(const Sketch& own, const Sketch& models,
                                           const Placing& placing, Suspects suspects)
{
    const auto [extra, missing] = suspects;
    std::optional<Finding> found;
    const auto as_own = [&](const SketchedShape& each) {
        return placing.own_shape(each.shape, *models.window);
    };
    for (auto each = models.shapes.begin();
         extra != nullptr && !found && each != models.shapes.end(); ++each) {
        found = style_finding(*extra, as_own(*each));
    }
    for (auto each = own.shapes.begin(); missing != nullptr && !found && each != own.shapes.end();
         ++each) {
        found = style_finding(*each, as_own(*missing));
    }
    return found;
}

Finding ink_finding(const PictureDifference& difference, const Sketch& own, const Sketch& models)
{
    const Suspects suspects = suspects_in(difference, own, models);
    const auto [extra, missing] = suspects;
    if (difference.colours == Colours::matter) {
        std::optional<Finding> found =
            first_style_finding(own, models, difference.placing, suspects);
        if (!found && extra != nullptr && missing != nullptr &&
            !has_only_another_size(extra->shape, models, difference.placing)) {
            found = colour_finding(difference, *extra, own, models);
        }
        if (found) {
            return *found;
        }
    }
    Finding finding{.expected = "no ink there", .got = "no ink there"};
    if (extra != nullptr) {
        finding.got = inked_shape_in_words(extra->shape);
        finding.line = extra->line;
        finding.explanation = line_or_it(extra->line) +
                              " leaves ink that the model does not have. It draws " + finding.got +
                              ".";
    }
    if (missing != nullptr) {
        finding.expected =
            inked_shape_in_words(difference.placing.own_shape(missing->shape, *models.window));
        finding.explanation +=
            (extra != nullptr ? " Some" : "some") +
            std::string(" ink is missing, where the model has ") + finding.expected +
            (difference.colours == Colours::matter && !missing->shape.fill.empty()
                 ? ", in " + missing->shape.fill
                 : "") +
            ".";
    }
    if (extra != nullptr && finding.got == finding.expected) {
        finding.explanation = line_or_it(extra->line) + " draws " + finding.got +
                              ". The model has one there too, with another outline.";
    }
    if (finding.explanation.empty()) {
        finding.explanation = "its picture differs from the model's.";
    }
    return finding;
}

Finding text_finding(const PictureDifference& difference, const Sketch& own, const Sketch& models)
{
    const auto models_text = [&](const PlacedText& text) {
        return shape_in_words(
            difference.placing.own_shape(models.shapes[text.shape].shape, *models.window));
    };
    if (difference.extra_texts.empty()) {
        const std::string wanted = models_text(difference.missing_texts.front());
        return {"the model's text " + wanted + " is missing.", wanted, "no such text"};
    }
    const PlacedText& extra = difference.extra_texts.front();
    const SketchedShape& written = own.shapes[extra.shape];
    const std::string got = shape_in_words(written.shape);
    const std::string writes = line_or_it(written.line) + " writes " + got;
    const auto counterpart =
        std::ranges::find_if(difference.missing_texts, [&](const PlacedText& each) {
            return stand_near(each, extra) || each.words == extra.words;
        });
    if (counterpart == difference.missing_texts.end()) {
        return {writes + ". The model does not have that there.", "no such text", got,
                written.line};
    }
    return {writes + ". The model has " + models_text(*counterpart) + ".",
            models_text(*counterpart), got, written.line};
}

} // namespace

std::optional<Finding> picture_finding(const PictureDifference& difference, const Sketch& own,
                                       const Sketch& models)
{
    if (difference.is_none()) {
        return std::nullopt;
    }
    if (own.shapes.empty() && !models.shapes.empty()) {
        return Finding{own.window ? "it leaves no drawing in its window." : "it opens no window.",
                       "the model's picture", "no drawing", 0, Finding::Kind::not_there_yet};
    }
    if (difference.has_another_background) {
        const std::string got = background_in_words(own);
        const std::string wanted = background_in_words(models);
        return Finding{"its background is " + got + ". The model's is " + wanted + ".", wanted,
                       got};
    }
    const bool differs_in_ink = !difference.missing.empty() || !difference.extra.empty();
    Finding finding = differs_in_ink ? ink_finding(difference, own, models)
                                     : text_finding(difference, own, models);
    finding.explanation += fitting_in_words(difference.placing);
    return finding;
}

std::optional<Finding> printing_finding(const CaseResults& own, const CaseResults& models,
                                        const Freedoms& free)
{
    const std::optional<Mismatch> mismatch =
        first_mismatch(own.printed, models.printed, wording_under(free));
    if (!mismatch) {
        return std::nullopt;
    }
    const std::string only = free.contains(Freedom::words) ? " Only the numbers are compared." : "";
    if (mismatch->own == nullptr) {
        const std::string& wanted = mismatch->models->text;
        if (own.printed.empty()) {
            return Finding{"it prints nothing. The model prints " + quote(wanted) + "." + only,
                           wanted, "nothing", 0, Finding::Kind::not_there_yet};
        }
        const PrintedLine& last = own.printed.back();
        return Finding{"the last that it prints is " + quote(last.text) +
                           ". The model goes on to " + quote(wanted) + "." + only,
                       wanted, "nothing more", last.line};
    }
    const PrintedLine& line = *mismatch->own;
    const std::string prints = line_or_it(line.line) + " prints " + quote(line.text);
    if (mismatch->models == nullptr) {
        return Finding{prints +
                           (models.printed.empty() ? ". The model prints nothing."
                                                   : ". The model's last line is " +
                                                         quote(models.printed.back().text) + ".") +
                           only,
                       "nothing more", line.text, line.line};
    }
    return Finding{prints + " where the model prints " + quote(mismatch->models->text) + "." + only,
                   mismatch->models->text, line.text, line.line};
}

} // namespace hitlab
