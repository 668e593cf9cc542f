#pragma once

#include "core/background/worker.h"
#include "core/classes/hand_in_testing.h"
#include "core/testing/class_testing.h"
#include "core/text/hidden_names.h"

namespace hitlab {

// One hand-in, at one of its faults. Its picture and its words never hold its student's name.
struct WallCard {
    std::size_t hand_in = 0;
    std::string file;           // empty if there was nothing to test
    const Game* game = nullptr; // that it was tested for
    std::string_view test;      // that it fails, if any
    std::string picture;        // a PNG file in base 64; a thousand would be too large unpacked
    std::string words;          // in place of a picture
    std::string reason;
    WayToFail way = 0;
};

struct WallGroup {
    std::string title;
    TestStatus status = TestStatus::fail;
    std::vector<WallCard> cards; // those that fail alike stand together, the commonest way first
};

// A class's pictures, grouped by fault. They come in as the programs are tested, away from the
// frame.
class ClassWall {
public:
    ClassWall(std::shared_ptr<const Download> download, const SharedAssignment& assignment,
              Games games, Wake wake);

    void collect() { worker_.collect(); } // call it before each frame
    Worker& worker() { return worker_; }

    const std::shared_ptr<const Download>& download() const { return download_; }
    const SharedAssignment& assignment() const { return tests_.chosen.file; }
    const std::vector<WallGroup>& groups() const { return groups_; } // the commonest fault first
    const ClassSummary& summary() const { return summary_; }
    std::size_t tested() const { return tested_; }
    HiddenNames names_of(std::size_t hand_in) const;

private:
    std::vector<WallGroup> cards_for(std::size_t hand_in, const TestedHandIn& tested) const;
    void add(const WallGroup& one);

    const std::shared_ptr<const Download> download_;
    const ClassTests tests_;
    const std::set<std::string> common_words_; // such as the "lab" of "lab4-ada" and "lab4-alan"
    std::vector<WallGroup> groups_;
    ClassSummary summary_{"hand-in"};
    std::size_t tested_ = 0;
    Worker worker_;
};

// Unpacks it again. Throws BadInput.
Program program_on(const WallCard& card, const Download& download,
                   const SharedAssignment& assignment, Games games);

} // namespace hitlab
