#include "core/background/program_causes.h"

#include "core/causes/cause_search.h"

namespace hitlab {

void ProgramCauses::start(const Program& program, const TestReport& report)
{
    searching_ = Searching::under_way;
    worker_.start([this, program, report] {
        find_causes(program, report, worker_.cancel_flag(),
                    [this](Test test, const TestCause& cause) {
                        worker_.hand_over([this, test, cause] { causes_[test.id] = cause; });
                    });
        worker_.hand_over([this] { searching_ = Searching::done; });
    });
}

void ProgramCauses::cancel()
{
    worker_.cancel();
    searching_ = Searching::cancelled;
}

void ProgramCauses::forget()
{
    if (searching_ != Searching::not_yet) {
        worker_.cancel();
        searching_ = Searching::not_yet;
        causes_.clear();
        hinted.clear();
    }
}

const TestCause* ProgramCauses::of(std::string_view test) const
{
    return causes_.contains(test) ? &causes_.at(test) : nullptr;
}

} // namespace hitlab
