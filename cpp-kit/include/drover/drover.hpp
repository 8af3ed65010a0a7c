// The whole kit.
#pragma once

#include "arbiter.hpp"
#include "conf.hpp"
#include "fear_planner.hpp"
#include "recorder.hpp"
