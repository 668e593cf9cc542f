#pragma once

// Tests a program against the results of a model solution. Its moves are the model's cases.

#include "core/assignments/model.h"

namespace hitlab {

std::unique_ptr<Tester> model_tester(const Model& model, const Game& game, Subject& subject);

} // namespace hitlab
