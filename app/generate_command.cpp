#include <array>

#include "app/call.h"
#include "app/commands.h"
#include "core/data/generators.h"
#include "core/data/letters.h"
#include "core/table/export.h"
#include "ui/io/files.h"

namespace plab {
namespace {

constexpr std::array generatorSettings{"fraud-share", "dear-share", "noise", "gap", "letters"};

void allowOnly(const Call& call, const QString& kind, const QStringList& settings) {
    for (const char* setting : generatorSettings)
        if (call.has(setting) && !settings.contains(setting))
            throw WrongCall(Cli::tr("--%1 does not apply to %2.").arg(setting, kind));
}

DataPtr generateKind(const Call& call, const QString& kind) {
    const Count count = call.count("count").value_or(1000);
    if (count < 1) throw call.badValue("count", Cli::tr("a whole number, 1 or more"));
    const std::uint64_t seed = call.seed("seed").value_or(1);
    if (kind == "listings") {
        allowOnly(call, kind, {"fraud-share", "dear-share", "noise"});
        const Market usual;
        return generateListings(count, seed,
                                {call.number("fraud-share").value_or(usual.fraudShare),
                                 call.number("dear-share").value_or(usual.dearShare),
                                 call.number("noise").value_or(usual.priceNoise)});
    }
    if (kind == "blobs") {
        allowOnly(call, kind, {"gap"});
        return generateBlobs(count, seed, call.number("gap").value_or(defaultGap));
    }
    if (kind == "letters") {
        allowOnly(call, kind, {"letters"});
        const QByteArray letters =
            call.has("letters") ? call.text("letters").toUpper().remove(',').toLatin1() : "EF";
        if (letters.size() != 2) throw call.badValue("letters", Cli::tr("two letters, such as EF"));
        return generateLetters(count, seed, letters[0], letters[1]);
    }
    if (kind != "circles" && kind != "moons")
        throw WrongCall(
            Cli::tr("Name what to generate: listings, blobs, circles, moons or letters."));
    allowOnly(call, kind, {"noise"});
    const double noise = call.number("noise").value_or(defaultNoise);
    return (kind == "circles" ? generateCircles : generateMoons)(count, seed, noise);
}

}  // namespace

void generateCommand(const QStringList& arguments) {
    Call call("generate listings|blobs|circles|moons|letters --output FILE [options]",
              Cli::tr("Writes new data as CSV: a header, the features and a label of 1 or -1."));
    call.addOptions({
        {"output", Cli::tr("The file to write."), "FILE"},
        {"count", Cli::tr("The number of rows. Default: 1000."), "N"},
        {"seed", Cli::tr("The same seed gives the same rows. Default: 1."), "S"},
        {"fraud-share", Cli::tr("Listings: the share of baits, from 0 to 1."), "SHARE"},
        {"dear-share", Cli::tr("Listings: the share of baits that are dear."), "SHARE"},
        {"noise", Cli::tr("The scatter of honest prices, circles or moons."), "SIGMA"},
        {"letters",
         Cli::tr("Letters: those of class 1 and class -1, as 400 pixels each. Default: EF."), "AB"},
        {"gap", Cli::tr("Blobs: the empty strip between them; below 0 they overlap."), "WIDTH"},
    });
    if (!call.parse(arguments)) return;
    if (!call.has("output")) throw WrongCall(Cli::tr("Name the file to write with --output."));

    const DataPtr data = generateKind(call, call.operand().value_or(QString()));
    writeFile(call.text("output"), [&](const WriteBytes& write) { writeCsv(*data, write); });
}

}  // namespace plab
