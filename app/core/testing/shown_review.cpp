#include "core/testing/shown_review.h"

namespace hitlab {

Review review_of(const std::shared_ptr<const Showing>& showing, std::vector<Input> moves)
{
    Review review{.moves = std::move(moves)};
    const Round* theirs = showing->theirs.get();
    if (theirs == nullptr) {
        return review;
    }
    if (showing->their_transcript.size() == showing->right_transcript.size()) {
        review.theirs = showing->their_transcript;
        review.right = showing->right_transcript;
    }
    review.verdict = theirs->verdict();
    review.report = theirs->report();
    review.round = {showing, theirs};
    const Round* right = review.is_wrong() ? showing->right.get() : nullptr;
    if (right != nullptr) {
        review.right_answer = "The right answer: " + right->report().message;
    }
    review.draw = [round = review.round, right](Canvas& canvas, const Scene& scene) {
        round->draw(canvas, scene);
        if (right != nullptr) {
            round->draw_ghost(canvas, *right);
        }
    };
    return review;
}

} // namespace hitlab
