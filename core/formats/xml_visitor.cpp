#include "core/formats/xml_visitor.h"

#include <algorithm>
#include <charconv>
#include <orcus/exception.hpp>
#include <orcus/sax_parser.hpp>

#include "core/fault.h"

namespace plab {
namespace {

/// Passes on what liborcus's parser finds. The parser fixes the names of these functions.
// NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
struct SaxHandler : orcus::sax_handler {
    SaxHandler(const XmlVisitor& givenVisitor, const Progress& givenProgress, std::size_t givenSize)
        : visitor(givenVisitor), progress(givenProgress), size(givenSize) {}

    void attribute(const orcus::sax::parser_attribute& found) {
        constexpr std::size_t mostAttributes = 1000;
        if (tag.attributes.size() == mostAttributes) throw Fault(FaultCode::DamagedWorkbook);
        tag.attributes.emplace_back(found.name, found.value);
    }
    void end_declaration(std::string_view /*name*/) { tag.attributes.clear(); }
    void start_element(const orcus::sax::parser_element& element) { pass(element, visitor.start); }
    void end_element(const orcus::sax::parser_element& element) { pass(element, visitor.end); }
    void characters(std::string_view text, bool /*transient*/) {
        if (visitor.text) visitor.text(text);
    }

    void pass(const orcus::sax::parser_element& element,
              const std::function<void(const XmlTag&)>& receiver) {
        if (++tags % (1 << 14) == 0) progress.report(static_cast<double>(element.end_pos) / size);
        tag.name = element.name;
        tag.start = element.begin_pos;
        tag.end = element.end_pos;
        if (receiver) receiver(tag);
        tag.attributes.clear();
    }

    const XmlVisitor& visitor;
    const Progress& progress;
    std::size_t size;
    XmlTag tag;
    Count tags = 0;
};
// NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

}  // namespace

std::string_view XmlTag::attribute(std::string_view attributeName) const {
    const auto found = std::ranges::find_last_if(attributes, [&](const auto& each) {
                           return each.first == attributeName;
                       }).begin();
    return found == attributes.end() ? std::string_view() : found->second;
}

Count XmlTag::count(std::string_view attributeName, Count absent) const {
    const std::string_view text = attribute(attributeName);
    return text.empty() ? absent : readXmlCount(text);
}

Count readXmlCount(std::string_view text) {
    Count number = -1;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr != end || number < 0 ||
        number > 1'000'000'000)
        throw Fault(FaultCode::DamagedWorkbook);
    return number;
}

void visitXml(std::string xml, const XmlVisitor& visitor, const Progress& progress) {
    // The parser would read past the end of a text that stops inside a tag or a quoted value. This
    // ending closes either kind of quote and is then malformed. A sound text is finished before it.
    xml += R"("'"'<<<<<<<<<<<<)";
    const std::size_t size = xml.size();
    SaxHandler handler(visitor, progress, size);
    try {
#ifdef PLAB_ORCUS_0_17
        orcus::sax_parser<SaxHandler>(xml.data(), size, handler).parse();
#else
        orcus::sax_parser<SaxHandler>(xml, handler).parse();
#endif
    } catch (const orcus::general_error&) {
        throw Fault(FaultCode::DamagedWorkbook);
    }
}

}  // namespace plab
