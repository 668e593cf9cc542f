#include "core/programs/runner.h"

namespace hitlab {

std::unique_ptr<Runner> cpp_runner(const Program& /*program*/, const CancelFlag& /*cancel*/)
{
    throw MissingTool("no C++ compiler was found");
}

} // namespace hitlab
