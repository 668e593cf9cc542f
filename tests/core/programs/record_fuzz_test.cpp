// A program can write anything where its reports go. The reader may refuse it, and whatever it
// accepts must be safe to show. Most useful under the sanitizers.

#include "core/viewer/painter.h"
#include "core/viewer/run_json.h"
#include "core/viewer/run_words.h"
#include "support/fuzzer.h"
#include "support/needs.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cstring>

namespace hitlab::tests {
namespace {

// Between them they have every kind of event, form and style.
const std::vector<std::string> sound_reports{
    R"({"events":[[1,"opened","T",60,40,-30,20,30,-20,"light blue"],
        [2,"step",[9,12],["x","1"],[[2,"x < 3",[1,"<",3.5],true,0]]],
        [2,"drew",1,"line",[0,0,10,5,12,-8],0,"","red","",{"width":3,"round":1,"arrow":"both"}],
        [3,"drew",2,"polygon",[0,0,9,9,-9,9],0,"","","#0a0",{"layer":2,"turtle":1}],
        [4,"drew",3,"line","3ff0000000000000c004000000000000",0,"","none",""],[5,"erased",1],[6,"said","a\tb\u001b[1m"]],
        "waits":[["click","fresh"],2.5,6],"unfinished":"so"})",
    R"({"events":[[1,"opened","",60,40,0,0,60,40],[2,"drew",1,"circle",[20,20],8,"","","blue"],
        [3,"drew",2,"oval",[5,5,30,15],0,"","green","",{"width":2}],
        [4,"drew",3,"rectangle",[2,2,25,22],0,"","","yellow",null],
        [5,"drew",4,"circle",[7,7],0,"","",""],[6,"opened","",50,40,0,10,10,0,"",1],
        [7,"asked","How far?\n","number",0,100]],"ending":["waiting","",7],"notes":["n"]})",
    R"({"events":[[1,"opened","",60,40,0,0,60,40],[2,"drew",1,"rectangle",[9,9,30,25],0,"","",""],
        [3,"drew",2,"text",[20,15],9,"Hi\nж","","",{"anchor":"bottom","bold":1,"fixed_width":1}],
        [4,"drew",3,"text",[5,30],12,"u","red","",{"italic":1,"underline":1}],
        [5,"drew",4,"text",[40,20],0,"12","","gray",{"field":[30,14],"caret":true}],
        [6,"stopped"]],"ending":["error","NameError",6],"spent":true,
        "evaluations":[[3,"a <= b <= c",[0.1,"<=",0.10001,"<=","'c'"],false,1]]})",
    // The picture is a PPM file of 2 by 1 pixels.
    R"({"events":[[1,"opened","",60,40,0,0,60,40],[2,"picture",1,"UDYKMiAxCjI1NQr/AAAA/wA="],
        [3,"drew",1,"image",[9,9],0,"","",""],[4,"erased",null],
        [5,"drew",2,"image",[30,20],0,"","","",{"picture":1}],[6,"picture",1,null],
        [7,"drew",3,"line",[3,3,3,3],0,"","","",{"round":1,"width":5}]],"reads":"R0lG"})"};

const std::vector<std::string> report_splinters{
    "[",    "]",    "{",     "}",     ",",       ":",       "\"",   "-",
    "null", "true", "[],",   "1e999", "\\u0000", "\\ud800", "\xC3", std::string(1, '\0'),
    "\\n",  "\\r",  "\"\",", "0,"};

const std::vector<std::string> odd_numbers{
    "0",           "-1",         "0.5",   "1e-9",   "1e-300",  "5e-324",  "15999",
    "-16001",      "1e6",        "-1e9",  "1e19",   "1e39",    "1e160",   "2147483647",
    "-2147483648", "4294967296", "1e308", "-1e308", "1.7e308", "-1.7e308"};

// Most other damage only breaks the JSON, and so never reaches the viewer.
std::string with_odd_numbers(std::string report, Fuzzer& fuzzer)
{
    for (std::size_t blows = 1 + fuzzer.below(6); blows > 0; --blows) {
        std::vector<std::size_t> starts;
        for (std::size_t at = 1; at < report.size(); ++at) {
            const bool starts_a_value = std::strchr("[,:", report[at - 1]) != nullptr;
            if (starts_a_value && std::strchr("-0123456789", report[at]) != nullptr) {
                starts.push_back(at);
            }
        }
        const std::size_t start = starts[fuzzer.below(starts.size())];
        report.replace(start, report.find_first_of(",]}", start) - start,
                       fuzzer.one_of(odd_numbers));
    }
    return report;
}

void check_what_stands(const Record& record, const StillPicture& picture)
{
    std::multiset<int> for_the_tests;
    for (const Event* event : record.standing()) {
        const Drew& drew = *event->as<Drew>();
        REQUIRE_FALSE(drew.shape.points.empty());
        if (!is_a_pen_up_move(drew.shape)) {
            for_the_tests.insert(drew.id);
        }
    }
    std::multiset<int> in_the_window;
    for (const DrawnShape& standing : picture.shapes) {
        in_the_window.insert(standing.latest->as<Drew>()->id);
    }
    REQUIRE(for_the_tests == in_the_window);
}

void paint_and_measure(const StillPicture& picture, double scale)
{
    const Pixels pixels =
        paint_picture(picture, {.scale = scale, .width = 32, .height = 24, .lit_line = 3});
    REQUIRE(pixels.argb.size() == 32 * 24);
    if (picture.window && std::min(picture.window->size.x, picture.window->size.y) <= 60) {
        REQUIRE_FALSE(paint_whole_window(picture).argb.empty());
    }
    REQUIRE(ink_outside(picture).size() <= 4);
    for (const DrawnShape& standing : picture.shapes) {
        REQUIRE(origin_in_words(standing).ends_with('.'));
    }
    shape_under(picture, {20, 15}, 3);
    if (const std::optional<Distance> distance = distance_to_the_nearest(picture, {20, 15})) {
        REQUIRE_FALSE(distance->length < 0);
        REQUIRE_FALSE(distance_in_words(*distance).empty());
    }
}

std::string as_shown(const Playback& playback)
{
    return run_as_json({}, {}, *playback.so_far().drawing.still(), playback.so_far().console);
}

void show_record(const Record& record, double scale)
{
    RunNews news;
    for (const Event& event : record.events) {
        news.events.push_back(std::make_shared<const Event>(event));
        REQUIRE(step_in_words(event, std::nullopt).ends_with('.'));
    }
    Playback playback;
    playback.take(news);
    const std::shared_ptr<const StillPicture> picture = playback.so_far().drawing.still();
    check_what_stands(record, *picture);
    paint_and_measure(*picture, scale);
    for (const ConsoleLine& line : playback.so_far().console.lines()) {
        REQUIRE(safe_to_show(line.text).find_first_of("\x1b\r\n") == std::string::npos);
    }

    // Winding back to a step shows what a run that had only come that far would.
    playback.seek((playback.last_step() + 1) / 2);
    Playback shorter;
    for (const SharedEvent& event : news.events) {
        if (shorter.last_step() == playback.cursor() && !event->is_in_the_same_step) {
            break;
        }
        shorter.take({.events = {event}});
    }
    REQUIRE(as_shown(playback) == as_shown(shorter));
    playback.seek(playback.last_step());
    REQUIRE(nlohmann::json::accept(as_shown(playback)));
}

bool is_refused(const HostReport& report)
{
    return report.record.ending == Ending::unsupported && report.is_the_hosts_last &&
           report.record.events.empty();
}

StillPicture picture_after(const std::string& events)
{
    Drawing drawing;
    for (const Event& event : ReportReader().read(R"({"events":[)" + events + "]}").record.events) {
        drawing.add(std::make_shared<const Event>(event));
    }
    return *drawing.still();
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("fuzz: the reader of a program's reports, and the viewer" * needs_pictures())
{
    for (const std::string& report : sound_reports) {
        REQUIRE_FALSE(is_refused(ReportReader().read(report)));
    }
    Fuzzer fuzzer(3, report_splinters);
    int survivors = 0;
    for (std::size_t round = 0; round < fuzz_rounds(1'200); ++round) {
        const std::string& sound = fuzzer.one_of(sound_reports);
        const std::string text =
            round % 3 == 0 ? with_odd_numbers(sound, fuzzer) : fuzzer.damaged(sound);
        CAPTURE(text);
        ReportReader reader;
        if (fuzzer.below(4) == 0) {
            reader.read(fuzzer.one_of(sound_reports)); // which leaves it a step or a picture
        }
        if (const HostReport report = reader.read(text); !is_refused(report)) {
            show_record(report.record, std::array{0.4, 1.0, 8.0}.at(fuzzer.below(3)));
            ++survivors;
        }
    }
    CHECK(survivors > 200);
}

TEST_CASE("reports: a line, an id or a layer that no int holds is refused")
{
    for (const std::string event :
         {R"([1e19,"stopped"])", R"([1,"erased",-1e39])", R"([1,"step",[4294967296],[],[]])",
          R"([1,"drew",1,"line",[0,0,1,1],0,"","","",{"layer":1e308}])"}) {
        CAPTURE(event);
        CHECK(is_refused(ReportReader().read(R"({"events":[)" + event + "]}")));
    }
}

TEST_CASE("reports: packed points are IEEE doubles, whole pairs and finite")
{
    const auto read = [](const std::string& digits) {
        return ReportReader().read(R"({"events":[[1,"drew",1,"circle",")" + digits +
                                   R"(",5,"","",""]]})");
    };
    const std::string one = "3ff0000000000000";
    CHECK(read(one + "c004000000000000").record.events.at(0).as<Drew>()->shape.points ==
          std::vector<Point>{{1, -2.5}});
    for (const std::string& digits : {std::string(), one, one + "c004", one + "7ff0000000000000",
                                      one + "fff8000000000000", one + "c00400000000000g"}) {
        CAPTURE(digits);
        CHECK(is_refused(read(digits)));
    }
}

TEST_CASE("reports: lists within lists do not use up the stack")
{
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    CHECK(is_refused(ReportReader().read(R"({"events":[],"evaluations":)" + deep + "}")));
}

TEST_CASE("reports: a circle whose pixels overflow still has an outline")
{
    const StillPicture picture = picture_after(
        R"([1,"opened","",60,40,0,0,1,1],[2,"drew",1,"circle",[1e308,1e308],1,"","",""])");
    CHECK(outline_in_pixels(picture.shapes.at(0).shape(), picture.window.value()).size() == 25);
}

TEST_CASE("reports: an entry box of negative width can be pointed at" * needs_pictures())
{
    const StillPicture picture = picture_after(R"([1,"opened","",60,40,0,0,60,40],
        [2,"drew",1,"text",[30,20],0,"","","",{"field":[-20,14],"caret":false}])");
    CHECK(shape_under(picture, {35, 20}, 0) != nullptr);
}

TEST_SUITE_END();

} // namespace hitlab::tests
