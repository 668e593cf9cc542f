#include "core/programs/cpp/cpp_build.h"

#include "core/errors/cpp_errors.h"
#include "core/text/edits.h"
#include "core/text/names.h"
#include "core/text/tokens.h"

namespace hitlab {
namespace {

// That says something about the machine, and nothing about the program.
Record record_of_slow_compiler()
{
    return cannot_be_built("the compiler was still working after three minutes. Try again when "
                           "this computer is less busy");
}

bool is_in_stand_in(const Program& program, const CompilerError& error)
{
    return std::ranges::any_of(program.files_to_run_with(), [&](const EmbeddedFile& file) {
        return error.file.ends_with(file.name);
    });
}

bool calls_min_or_max(std::string_view line)
{
    for (std::string_view word; !line.empty();) {
        const Token token = first_token(line, Language::cpp);
        if (token.text.starts_with('(') && is_one_of(word, {"min", "max"})) {
            return true;
        }
        word = token.kind == TokenKind::space ? word : token.text;
        line.remove_prefix(token.text.size());
    }
    return false;
}

// The real header has thousands of names that ours lacks, and min and max as macros. The system's
// other headers need all of it.
bool may_be_of_windows(const CompilerError& error, std::string_view source)
{
    const bool is_in_the_systems_header = error.file.find_first_of("/\\") != std::string::npos;
    return is_in_the_systems_header || error.is_an_unknown_name() ||
           (error.file == own_file_name ? calls_min_or_max(line_of(source, error.line))
                                        : has_any_of(error.message, {"'min", "'max"}));
}

// As `_stricmp` and `sprintf_s` are.
bool is_only_microsofts(const CompilerError& error)
{
    const std::string name = error.what_is_missing();
    return error.is_an_unknown_name() &&
           (name.starts_with('_') || name.ends_with("f_s") ||
            (name.starts_with("str") && name.ends_with("_s")) ||
            is_one_of(name, {"fopen_s", "gets_s", "localtime_s", "itoa", "stricmp", "strcmpi",
                             "strlwr", "strrev", "strupr"}));
}

bool misspells_a_header(const CompilerError& error, const Program& program)
{
    const std::string name = error.what_is_missing();
    return is_a_slip_for(program.library.name, name) || is_a_slip_for("iostream", name) ||
           is_a_slip_for("string", name) || is_a_slip_for("cmath", name);
}

// Why the first of these errors may be no fault of the program. Empty if it is one.
std::string excuse_for(std::span<const CompilerError> errors, const Program& program,
                       const CopiedSource& source)
{
    if (errors.front().is_a_missing_header()) {
        return misspells_a_header(errors.front(), program)
                   ? ""
                   : "it needs something that is neither beside it nor on this machine";
    }
    if (is_only_microsofts(errors.front())) {
        return "it may need a function that only compilers for Windows have";
    }
    const auto is_excused = [&](const CompilerError& each) {
        return may_be_of_windows(each, program.source);
    };
    return source.includes_windows && std::ranges::any_of(errors, is_excused)
               ? "it does not compile with the part of windows.h that Hitlab has"
               : "";
}

// Any try may add errors of Hitlab's making, so the program's own is one that they all have.
Record record_of_errors(const Program& program, const CopiedSource& source,
                        std::span<const Compiled> tries)
{
    const std::vector<CompilerError> errors = errors_in(tries.back().output);
    const std::string excuse = errors.empty() ? "" : excuse_for(errors, program, source);
    for (const CompilerError& error : errors) {
        const bool is_own = error.file == own_file_name;
        const int line = is_own ? line_to_blame(program.source, error.message, error.line) : 0;
        const std::string said = (is_own ? "" : error.file + ", ") + "line " +
                                 std::to_string(is_own ? line : error.line) + ": " +
                                 in_the_students_names(error.message);
        if (!excuse.empty()) {
            return {.ending = Ending::unsupported,
                    .problem = joined({excuse, " (", said, ")"}, ""),
                    .problem_line = line};
        }
        if (!is_own && is_in_stand_in(program, error)) {
            return cannot_be_built("it clashes with Hitlab's stand-in (" + said + ")");
        }
        const auto has_it_too = [&error](const Compiled& other_try) {
            return std::ranges::any_of(errors_in(other_try.output), [&](const auto& other) {
                return other.file == error.file && other.line == error.line;
            });
        };
        if (std::ranges::all_of(tries, has_it_too)) {
            return {.ending = Ending::error,
                    .problem = "it does not compile. The first error is at " + said,
                    .problem_line = line};
        }
    }
    const std::vector<CompilerError> first = errors_in(tries.front().output);
    return cannot_be_built(
        "it does not compile with Hitlab's stand-in" +
        (first.empty() ? "" : " (" + in_the_students_names(first.front().message) + ")"));
}

// The last try compiled.
std::vector<std::string> notes_on(std::span<const Compiled> tries)
{
    std::vector<std::string> notes;
    const std::vector<CompilerError> warnings = unset_variables_in(tries.back().output);
    if (const auto own = std::ranges::find(warnings, own_file_name, &CompilerError::file);
        own != warnings.end()) {
        notes.push_back("The compiler warns at line " + std::to_string(own->line) + ": " +
                        in_the_students_names(own->message) +
                        ". A variable that is read before it is set may hold any number in the "
                        "real program. Give it a first value.");
    }
    const std::vector<CompilerError> errors = errors_in(tries.front().output);
    if (!errors.empty() && errors[0].file == own_file_name && errors[0].is_an_unknown_name()) {
        notes.push_back("Line " + std::to_string(errors[0].line) + " may lack an #include (" +
                        in_the_students_names(errors[0].message) +
                        "). It compiles only where another header happens to bring that name.");
    }
    return notes;
}

// The lines to try before the program, each more forgiving than the last.
std::vector<std::string> beginnings_for(const CopiedSource& source, const Library& library)
{
    // Lines for cin and cout need macros, which a using-declaration cannot take.
    const bool has_lines =
        has_any_of(source.text, {"<iostream>"}) && !has_any_of(source.text, {"using std::c"});
    const std::string prelude = "#include \"hitlab_prelude.h\"\n";
    const std::string lenient = "#define HITLAB_LENIENT\n" + prelude;
    const std::string chrono =
        source.uses_chrono && !library.is_a_games_own ? "#include \"hitlab_chrono.h\"\n" : "";
    const std::string names = new_names_for(source.text);
    std::vector beginnings{(has_lines ? "#define HITLAB_CONSOLE_LINES\n" : "") + prelude + chrono,
                           lenient + chrono};
    if (!names.empty()) {
        beginnings.insert(beginnings.end(), {prelude + chrono + names, lenient + chrono + names});
    }
    if (!chrono.empty()) {
        beginnings.insert(beginnings.end(), {prelude + names, lenient + names});
    }
    return beginnings;
}

} // namespace

Record cannot_be_built(const std::string& why)
{
    return {.ending = Ending::unsupported, .problem = why};
}

CppBuild compile_program(const Compiler& compiler, const Program& program,
                         const CopiedSource& source, const ScratchFolder& folder)
{
    const std::string& text = source.text;
    std::vector<Compiled> tries;
    for (const std::string& beginning : beginnings_for(source, program.library)) {
        folder.write("program.cpp", beginning + text);
        const Compiled& compiled =
            tries.emplace_back(compiler.compile("program.cpp", "program.obj"));
        if (compiled.succeeded) {
            return {.notes = notes_on(tries), .beginning = beginning};
        }
        if (!compiled.finished) {
            return {record_of_slow_compiler()};
        }
    }
    if (text.find('\0') != std::string::npos) { // the compiler's errors would say nothing of that
        return {cannot_be_built("it does not compile, and its file has zero bytes in it, as one in "
                                "UTF-16 has. Save it as UTF-8")};
    }
    return {record_of_errors(program, source, tries)};
}

std::optional<Record> link_program(const Compiler& compiler, const CopiedSource& source)
{
    const Compiled with_ours =
        compiler.link({"program.obj", "hitlab_host.obj", "hitlab_main.obj"}, executable_name);
    if (with_ours.succeeded) {
        return std::nullopt;
    }
    const Compiled with_its_own =
        compiler.link({"program.obj", "hitlab_host.obj"}, executable_name);
    if (with_its_own.succeeded) {
        return std::nullopt;
    }
    if (!with_ours.finished || !with_its_own.finished) {
        return record_of_slow_compiler();
    }
    const std::string of_its_own = missing_function_in(with_its_own.output);
    const bool lacks_main = of_its_own.empty() || has_any_of(of_its_own, {"main", "WinMain"});
    const std::string missing =
        in_the_students_names(lacks_main ? missing_function_in(with_ours.output) : of_its_own);
    if (missing.empty()) {
        return cannot_be_built("it could not be linked with Hitlab's stand-in");
    }
    if (source.neighbours > 0) {
        return cannot_be_built("Hitlab compiles only this file and those that it includes, and "
                               "a function is in none of them (" +
                               missing + ")");
    }
    return Record{.ending = Ending::error,
                  .problem = "it does not compile, because a function is missing: " + missing};
}

} // namespace hitlab
