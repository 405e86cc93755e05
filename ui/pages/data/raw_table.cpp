#include "ui/pages/data/raw_table.h"

#include <QBoxLayout>

#include "core/data/listings.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pick_table.h"

namespace plab {

RawTable::RawTable() {
    const auto& raw = lessonListings().firstRawRows;
    auto* table = new PickTable("rawTable", tr("The first rows of the raw table"),
                                static_cast<int>(raw.size()), false);
    table->setFocusPolicy(Qt::NoFocus);
    table->setMostGrowth(2);
    vbox({stretched(table, 99), nullptr}, this);
    whenThemed(this, [table, &raw] {
        QList<PickTable::Row> rows;
        for (const auto& [model, year, condition, memory, price, fraud] : raw) {
            const auto cell = [](const std::string& text, bool untidy = false) {
                if (text.empty()) return strong(tr("(empty)"), colours().warning);
                return untidy ? strong(QString::fromStdString(text), colours().warning)
                              : plain(QString::fromStdString(text));
            };
            const auto known = std::ranges::find(phoneConditions, condition, &PriceFactor::name) -
                               phoneConditions.begin();
            rows.append({{cell(model), cell(year),
                          condition.empty() ? cell(condition)
                                            : plain(DataWords::condition(static_cast<int>(known))),
                          cell(memory, memory.ends_with("GB")), cell(price),
                          DataWords(*makePlaneData({}, {.subject = Subject::Listings}))
                              .classSpan(fraud == "1" ? 1 : -1)}});
        }
        table->setRows({tr("Model"), tr("Year"), tr("Condition"), tr("Memory, GB"),
                        tr("Price, UAH"), tr("Class")},
                       rows, std::nullopt);
    });
}

}  // namespace plab
