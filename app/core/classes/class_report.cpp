#include "core/classes/class_report.h"

#include "core/files/exports.h"
#include "core/testing/points.h"
#include "core/testing/report_data.h"
#include "core/text/html.h"
#include "kit/number_text.h"
#include "kit/testing/finding.h"

namespace hitlab {
namespace {

constexpr const char* spreadsheet_name = "class.csv";
constexpr const char* overview_name = "index.html";

std::vector<std::string> students_in(const Download& download)
{
    std::vector<std::string> students;
    for (const HandIn& hand_in : download.hand_ins) {
        for (const std::string& student : hand_in.students) {
            students.push_back(hand_in.told_apart(student));
        }
    }
    return students;
}

std::vector<std::string> with_the_other_files(std::vector<std::string> pages)
{
    pages.insert(pages.begin(), {spreadsheet_name, overview_name});
    return pages;
}

bool gives_points(const ClassTests& tests)
{
    return tests.chosen.file && !tests.chosen.file->file.points.empty();
}

} // namespace

ClassReport::ClassReport(const Path& folder, const Download& download, const ClassTests& tests,
                         NewLines new_lines, PaintExhibit paint)
    : download_(download), tests_(tests), new_lines_(new_lines), paint_(std::move(paint)),
      names_(students_in(download)), pages_(page_names_for(names_)),
      folder_(folder, with_the_other_files(pages_))
{
}

void ClassReport::add(const HandIn& hand_in, const TestedHandIn& tested)
{
    Row row{.file = tested.file(),
            .is_late = hand_in.is_late,
            .status = tested.status(),
            .reason = tested.reason()};
    std::map<std::string_view, std::string> faults;
    for (const TestResult& result : tested.results()) {
        row.tests[result.test.id] = result.status;
        if (row.doubt.empty() && result.status == TestStatus::unclear) {
            row.doubt = result.explanation;
        }
        if (tested.program && needs_a_look(result)) {
            faults[result.test.id] = fault_html(tested, result, new_lines_, paint_);
        }
    }
    if (tested.report) {
        games_.insert(tested.report->game);
        row.points = points_earned(*tested.report);
    } else {
        row.doubt = tested.remark;
    }
    for (const std::string& student : hand_in.students) {
        for (const TestResult& result : tested.results()) {
            if (result.status == TestStatus::fail) {
                note_a_fault(*tested.report, result, faults.at(result.test.id));
            }
        }
        summary_.add(tested.report);
        row.student = student;
        folder_.write(pages_.at(rows_.size()), student_page(student, tested, faults));
        rows_.push_back(row);
    }
}

void ClassReport::note_a_fault(const TestReport& report, const TestResult& result,
                               const std::string& html)
{
    CommonFault& fault = faults_[{report.game, result.test.id}];
    fault.title = result.test.title;
    if (const std::size_t alike = ++fault.ways[way_to_fail(report, result)];
        alike > fault.like_the_example) {
        fault.example = html;
        fault.row_of_the_example = rows_.size();
        fault.like_the_example = alike;
    }
    fault.rows.push_back(rows_.size());
    if (result.looks_like != nullptr) {
        ++fault.looks_like[result.looks_like->title];
    }
}

void ClassReport::finish()
{
    folder_.write(spreadsheet_name, csv());
    folder_.write(overview_name, overview());
    folder_.finish();
}

std::string ClassReport::link_to_row(std::size_t row) const
{
    return link_to(pages_[row], names_[row]);
}

std::string ClassReport::csv() const
{
    const Names columns = ids_of_the_tests(std::vector(games_.begin(), games_.end()));
    std::string csv = "student,file,late,status," + joined(columns, ",") +
                      (columns.empty() ? "reason" : ",reason") +
                      (gives_points(tests_) ? ",points\n" : "\n");
    for (const Row& row : rows_) {
        csv += csv_text(row.student) + "," + csv_text(row.file) + (row.is_late ? ",yes," : ",,") +
               std::string(status_name(row.status));
        for (const std::string_view id : columns) {
            csv += "," + std::string(row.tests.contains(id) ? status_name(row.tests.at(id)) : "");
        }
        csv += "," + csv_text(printable(row.reason)) + (gives_points(tests_) ? "," : "") +
               (row.points ? rounded(*row.points, 4) : "") + "\n";
    }
    return csv;
}

std::string ClassReport::faults_html() const
{
    std::multimap<std::size_t, std::string, std::greater<>> sections;
    for (const auto& [key, fault] : faults_) {
        const std::string who = counted(static_cast<double>(fault.rows.size()), "student") +
                                (fault.rows.size() == 1 ? " fails" : " fail");
        const std::string game = games_.size() > 1 ? " in " + std::string(key.first->title) : "";
        std::string html =
            "<section>\n" + element("h3", joined({who, quote(fault.title) + game}, " ")) + "<p>";
        for (const std::size_t row : fault.rows) {
            html += (row == fault.rows.front() ? "" : ", ") + link_to_row(row);
        }
        html += "</p>\n";
        for (const auto& [mistake, count] : fault.looks_like) {
            html += element("p", std::to_string(count) + " like: " + std::string(mistake), "faint");
        }
        const std::string alike =
            fault.like_the_example > 1
                ? std::to_string(fault.like_the_example) + " of them first go wrong in this way. "
                : "";
        html +=
            element("p", alike + "For example, " + names_[fault.row_of_the_example] + ":", "faint");
        sections.emplace(fault.rows.size(), html + fault.example + "</section>\n");
    }
    std::string html = sections.empty() ? "" : element("h2", "The faults, the commonest first");
    for (const auto& [count, section] : sections) {
        html += section;
    }
    return html;
}

std::string ClassReport::table_html() const
{
    std::string html =
        std::string("<table>\n<thead><tr><th>Student</th><th>File</th><th>Result</th>") +
        (gives_points(tests_) ? "<th>Points</th>" : "") + "</tr></thead>\n";
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        html +=
            "<tr><td>" + link_to_row(index) + "</td><td>" + as_html_text(row.file) +
            (row.is_late ? " (late)" : "") + "</td><td>" + status_badge(row.status) + "</td>" +
            (gives_points(tests_) ? "<td>" + (row.points ? rounded(*row.points, 4) : "") + "</td>"
                                  : "") +
            "</tr>\n";
    }
    return element("h2", "Everyone") + html + "</table>\n";
}

std::string ClassReport::overview() const
{
    std::string body = element("p", summary_.counts(), "strong");
    for (const std::string& warning : download_.warnings) {
        body += element("p", warning, "faint");
    }
    std::string unclear;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (!rows_[row].doubt.empty()) {
            unclear += "<tr><td>" + link_to_row(row) + "</td>" + element("td", rows_[row].doubt) +
                       "</tr>\n";
        }
    }
    body += faults_html() +
            (unclear.empty()
                 ? ""
                 : element("h2", "These need a person") + "<table>\n" + unclear + "</table>\n") +
            table_html();
    return whole_page(
        "The class at a glance" +
            (games_.size() == 1 ? " \u00B7 " + std::string((*games_.begin())->title) : ""),
        body);
}

} // namespace hitlab
