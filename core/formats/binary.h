#pragma once

#include <string_view>

namespace plab {

bool isZip(std::string_view bytes);

/// Throws a Fault that names the kind of file, if it starts as a well-known binary format does.
void refuseKnownBinary(std::string_view bytes);

/// Whether bytes that failed to decode are no text in any other encoding either.
bool looksBinary(std::string_view bytes);

}  // namespace plab
