#pragma once

// The real library has a file like this for each kind of window.

#include "ccc_win.h"
