#include "cassert.h"
