// The `.drover` chat command.
#pragma once

namespace drover::acore {

void addCommands();

} // namespace drover::acore
