// What may be slow is left for later, so that it holds up no frame.

#include "catalog.h"
#include "gui/actions/file_actions.h"
#include "gui/driver.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

#include <future>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

// A workbench whose work on files waits, as it would for a slow disk, until release().
struct HeldUp {
    HeldUp()
    {
        app.waits_for_tests = false;
        app.bench.dialogs.folder = scratch.folder();
        app.bench.longest_wait_for_files = std::chrono::milliseconds(0);
        app.bench.work_on_files([opened = gate.get_future().share()] {
            opened.wait();
            return [] {};
        });
    }

    void release()
    {
        gate.set_value();
        app.waits_for_tests = true;
        app.settle();
    }

    Scratch scratch;
    Driver app{"game='klunk'\ninputs=['up']"};
    std::promise<void> gate; // last, so that a failed test lets the work end
};

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE_FIXTURE(HeldUp, "slow files: frames go on while a file is saved, exported or pictured")
{
    for (const auto ask : {gui::ask_to_save, gui::ask_to_export_history, gui::ask_to_export_cases,
                           gui::ask_to_save_picture}) {
        ask(app.bench);
        app.settle();
        app.click("Save");
        CHECK(app.sees("Saving "));
    }
    app.press(ImGuiKey_UpArrow);
    CHECK(app.input_count() == 2);
    CHECK(scratch.file_count() == 0);

    release();
    CHECK(app.sees("Saved "));
    CHECK(scratch.file_count() == 4);
    const Document saved = parse_document(read_file(scratch.path("klunk.toml")), all_games());
    CHECK(saved.at(0).scenario.inputs.size() == 1); // as it was when Save was pressed
}

TEST_CASE_FIXTURE(HeldUp, "slow files: frames go on while a run is opened or pasted")
{
    gui::open_path(app.bench, path_of(scratch.write("a.toml", "game='target'")));
    ImGui::SetClipboardText("game='klunk'\ninputs=['up','up','up']");
    gui::paste_run(app.bench);
    app.settle();
    CHECK(app.sees("Opening the run from the clipboard..."));
    CHECK(app.bench.game().id == "klunk");
    CHECK(app.input_count() == 1);

    release();
    CHECK(app.bench.game().id == "klunk"); // they end in their order
    CHECK(app.input_count() == 3);
}

TEST_CASE_FIXTURE(HeldUp, "slow files: one that fails late says why")
{
    gui::open_path(app.bench, path_of(scratch.write("a.toml", "game='chess'")));
    release();
    CHECK(app.sees("chess"));
    CHECK(app.input_count() == 1);
}

TEST_CASE_FIXTURE(HeldUp, "slow files: the file dialog shows before its folder has been read")
{
    scratch.write("mine.toml", "");
    gui::ask_to_open(app.bench);
    app.settle();
    CHECK(app.has("file name"));
    CHECK_FALSE(app.has("mine.toml"));
    release();
    CHECK(app.has("mine.toml"));
}

TEST_CASE("slow files: quitting waits for every one")
{
    std::atomic<int> done = 0;
    {
        Worker worker([] {});
        for (int task = 0; task < 20; ++task) {
            worker.start([&done] { ++done; });
        }
    }
    CHECK(done == 20);
}

TEST_SUITE_END();
