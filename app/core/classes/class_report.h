#pragma once

// A class's spreadsheet, its overview, and a page for each student.

#include "core/classes/pages.h"
#include "core/classes/report_folder.h"
#include "core/testing/class_testing.h"

namespace hitlab {

class ClassReport {
public:
    // Throws BadInput if a file is in the way.
    ClassReport(const Path& folder, const Download& download, const ClassTests& tests,
                NewLines new_lines, PaintExhibit paint);

    void add(const HandIn& hand_in, const TestedHandIn& tested); // in the download's order
    void finish();                                               // only now does anything appear
    const ClassSummary& summary() const { return summary_; }

private:
    // All that is kept of a student, so that a large class takes little memory.
    struct Row {
        std::string student;
        std::string file;
        bool is_late = false;
        TestStatus status = TestStatus::unclear;
        std::map<std::string_view, TestStatus> tests;
        std::string reason;
        std::string doubt; // why it needs a person, if it does
        std::optional<double> points;
    };

    struct CommonFault {
        std::string title;
        std::vector<std::size_t> rows;
        std::map<std::string_view, std::size_t> looks_like; // by a mistake's title
        std::map<WayToFail, std::size_t> ways;              // how many fail in each
        std::string example;                                // of the commonest way, as HTML
        std::size_t row_of_the_example = 0;
        std::size_t like_the_example = 0; // with its own student
    };

    void note_a_fault(const TestReport& report, const TestResult& result, const std::string& html);
    std::string link_to_row(std::size_t row) const;
    std::string csv() const;
    std::string faults_html() const;
    std::string table_html() const;
    std::string overview() const;

    const Download& download_;
    const ClassTests& tests_;
    NewLines new_lines_;
    PaintExhibit paint_;
    std::vector<std::string> names_; // of each row's student, told apart from a namesake
    std::vector<std::string> pages_; // the name of each row's page
    ReportFolder folder_;
    std::vector<Row> rows_;
    std::set<const Game*> games_;
    std::map<std::pair<const Game*, std::string_view>, CommonFault> faults_;
    ClassSummary summary_{"student"};
};

} // namespace hitlab
