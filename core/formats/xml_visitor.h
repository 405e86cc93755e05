#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/count.h"
#include "core/progress.h"

namespace plab {

/// A start or end tag. Names come without their namespace prefixes.
struct XmlTag {
    std::string_view name;
    /// Where the tag starts and ends in the text.
    std::size_t start = 0;
    std::size_t end = 0;
    /// Empty for an end tag.
    std::vector<std::pair<std::string_view, std::string>> attributes;

    /// Empty if it is absent. Of two with the same name, the later.
    std::string_view attribute(std::string_view attributeName) const;
    /// An attribute that holds a whole number, or `absent`. Throws a Fault if it holds anything
    /// else.
    Count count(std::string_view attributeName, Count absent) const;
};

struct XmlVisitor {
    std::function<void(const XmlTag&)> start;
    std::function<void(const XmlTag&)> end;
    std::function<void(std::string_view)> text;
};

/// Goes through a part of a workbook in order. Throws a Fault if it is malformed, or Cancelled.
void visitXml(std::string xml, const XmlVisitor& visitor, const Progress& progress = {});

/// A whole number from 0 to a thousand million. Throws a Fault for any other text.
Count readXmlCount(std::string_view text);

}  // namespace plab
