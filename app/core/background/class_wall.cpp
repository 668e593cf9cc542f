#include "core/background/class_wall.h"

#include "core/classes/thumbnail.h"
#include "core/programs/program_files.h"
#include "core/testing/on_all_cores.h"
#include "core/text/html.h"

namespace hitlab {
namespace {

constexpr int pixels_of_a_card = 250;

std::set<std::string> words_in_the_names_of(const HandIn& hand_in)
{
    std::set<std::string> words;
    for (const std::string& student : hand_in.students) {
        std::ranges::move(name_in_parts(student), std::inserter(words, words.end()));
    }
    std::ranges::move(name_in_parts(hand_in.full_name), std::inserter(words, words.end()));
    return words;
}

std::set<std::string> words_in_most_names(const Download& download)
{
    constexpr std::size_t fewest = 3;
    std::map<std::string, std::size_t> counts;
    std::set<std::string> common;
    for (const HandIn& hand_in : download.hand_ins) {
        for (const std::string& word : words_in_the_names_of(hand_in)) {
            if (++counts[word] >= std::max(fewest, download.hand_ins.size() * 4 / 5)) {
                common.insert(word);
            }
        }
    }
    return common;
}

// Empty if words say more. The model is left out of a drawing that is right.
std::string picture_for(const WallCard& card, const Exhibit& exhibit, const HiddenNames& names)
{
    if (exhibit.picture->shapes.empty() || !exhibit.picture->window ||
        card.test == prints_test.id || card.test == runs_test.id) {
        return "";
    }
    const Layers layers = card.test.empty() ? Layers{} : exhibit.layers;
    const Crop crop =
        exhibit.review.layers ? Crop::to_its_ink : Crop::whole_window; // a game needs its edges
    return base64(thumbnail_of(with_layers(with_masked_texts(*exhibit.picture, names), layers),
                               crop, pixels_of_a_card));
}

void sort_by_their_ways(std::vector<WallCard>& cards)
{
    std::map<WayToFail, std::set<std::size_t>> hand_ins;
    for (const WallCard& card : cards) {
        hand_ins[card.way].insert(card.hand_in);
    }
    std::ranges::sort(cards, {}, [&hand_ins](const WallCard& card) {
        const std::set<std::size_t>& alike = hand_ins.at(card.way);
        return std::tuple(-std::ssize(alike), *alike.begin(), card.hand_in);
    });
}

} // namespace

ClassWall::ClassWall(std::shared_ptr<const Download> download, const SharedAssignment& assignment,
                     Games games, Wake wake)
    : download_(std::move(download)), tests_{.games = games,
                                             .chosen = assignment,
                                             .exhibited = Exhibited::faults_or_a_play},
      common_words_(words_in_most_names(*download_)), worker_(std::move(wake))
{
    const auto test_one = [this](std::size_t index, const CancelFlag& cancel) -> Callback {
        const TestedHandIn tested =
            test_hand_in(download_->archive, download_->hand_ins[index], tests_, cancel);
        worker_.hand_over([this, cards = cards_for(index, tested), report = tested.report] {
            std::ranges::for_each(cards, [this](const WallGroup& each) { add(each); });
            summary_.add(report);
            ++tested_;
        });
        return [] {};
    };
    worker_.start([this, test_one] {
        on_all_cores(download_->hand_ins.size(), test_one, worker_.cancel_flag());
    });
}

HiddenNames ClassWall::names_of(std::size_t hand_in) const
{
    std::vector<std::string> words;
    std::ranges::set_difference(words_in_the_names_of(download_->hand_ins.at(hand_in)),
                                common_words_, std::back_inserter(words));
    return HiddenNames(words);
}

// Each is a group of one card.
std::vector<WallGroup> ClassWall::cards_for(std::size_t hand_in, const TestedHandIn& tested) const
{
    const HiddenNames names = names_of(hand_in);
    const auto card_for = [&](std::string_view test, const std::string& reason) {
        WallCard card{hand_in, tested.file(), tested.program ? tested.program->game : nullptr,
                      test};
        card.reason = test.empty() ? tested.reason() : reason; // it may name a file
        card.words = !tested.program  ? "Nothing could be tested."
                     : reason.empty() ? "It draws nothing."
                                      : names.masked(reason);
        if (const auto exhibit =
                test.empty() ? tested.exhibits.begin() : tested.exhibits.find(test);
            exhibit != tested.exhibits.end()) {
            card.picture = picture_for(card, exhibit->second, names);
        }
        return card;
    };
    if (tested.status() != TestStatus::fail) {
        const bool passes = tested.status() == TestStatus::pass;
        return {{passes ? "passed every test" : "unclear, for a person to judge",
                 tested.status(),
                 {card_for("", tested.explanation())}}};
    }
    std::vector<WallGroup> groups;
    for (const TestResult& result : tested.report->results) {
        if (result.status == TestStatus::fail) {
            groups.push_back({"failed \"" + std::string(result.test.title) + "\"",
                              result.status,
                              {card_for(result.test.id, result.explanation)}});
            groups.back().cards.front().way = way_to_fail(*tested.report, result);
        }
    }
    return groups;
}

void ClassWall::add(const WallGroup& one)
{
    if (const auto same = std::ranges::find(groups_, one.title, &WallGroup::title);
        same != groups_.end()) {
        same->cards.push_back(one.cards.front());
        sort_by_their_ways(same->cards);
    } else {
        groups_.push_back(one);
    }
    std::ranges::sort(groups_, {}, [](const WallGroup& group) {
        return std::tuple(group.status != TestStatus::fail, group.status == TestStatus::pass,
                          -std::ssize(group.cards), group.title);
    });
}

Program program_on(const WallCard& card, const Download& download,
                   const SharedAssignment& assignment, Games games)
{
    Unpacked unpacked = unpack(download.archive, download.hand_ins.at(card.hand_in), games);
    const auto found = std::ranges::find(unpacked.programs, card.file, &HandedProgram::name);
    if (found == unpacked.programs.end()) {
        throw BadInput("That program is no longer in the download. Open the class again.");
    }
    Program program = std::move(found->program);
    assign_to(program, assignment ? ChosenAssignment(assignment) : card.game, games);
    program.has_a_file = false; // so nothing is saved into the scratch folder, or remembered
    return program;
}

} // namespace hitlab
