#include "ui/pages/train/probe_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "ui/pages/train/probe_words.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/listing_words.h"
#include "ui/text/numbers.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {

ProbePanel::ProbePanel(TrainState& state) : state_(state) {
    setObjectName("probePanel");
    vbox({boxed(hbox({heading(tr("◆ A new row")), nullptr,
                      withLook(Look::Tight, button("removeProbe", tr("Remove"), {},
                                                   [&state] { state.setProbing(false); }))}))},
         this);
    refreshOn(this, {state, {state.training(), &Training::runChanged}}, [this] { refresh(); });
}

void ProbePanel::refresh() {
    const Dataset& rows = *state_.training().run().originalRows();
    // Pictures are drawn, and more values than this are too many to type.
    constexpr int mostFields = 60;
    const bool shown = state_.probe() && rows.pictureWidth() == 0 && rows.features() <= mostFields;
    if (shown && (!form_ || !hasSameAxes(formNames_, rows.names()))) {
        delete form_;
        formNames_ = rows.names();
        form_ = boxed(vbox({valueFields(rows)}));
        if (rows.names().subject == Subject::Listings) form_->layout()->addWidget(listingForm());
        layout()->addWidget(form_);
    }
    setShown(*this, shown);
}

QWidget* ProbePanel::valueFields(const Dataset& rows) {
    QVBoxLayout* fields = vbox();
    for (int feature = 0; feature < rows.features(); ++feature) {
        const QString name = DataWords(rows).feature(feature);
        auto* field = new NumberField("probe" + QString::number(feature + 1), name);
        QLabel* title = textLabel(name);
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QHBoxLayout* line = hbox({stretched(title), field});
        fields->addLayout(line);
        const auto hasValue = [this, feature] {
            return state_.probe() && feature < std::ssize(state_.probe()->values);
        };
        connect(field, &NumberField::refused, &state_.training().workspace(), &Workspace::notice);
        connect(field, &NumberField::entered, this, [this, feature, hasValue](double value) {
            if (!hasValue()) return;
            Probe next{state_.probe()->values};
            next.values[feature] = value;
            state_.look(&TrainChoices::probe, next);
        });
        refreshOn(field, {state_}, [this, field, feature, hasValue] {
            if (hasValue()) field->setValue(state_.probe()->values[feature]);
        });
    }
    if (rows.features() == 2) return boxed(fields);
    // A plane has room for the sum beside the probe, and a strip does not.
    auto* sum = new ProseView("probeSum");
    fields->addWidget(sum);
    const auto showSum = [this, sum] {
        if (const std::optional<ProbeMark> mark = ProbeWords::mark(state_))
            sum->setProse(mark->words);
    };
    refreshOn(sum, {state_, {state_.training(), &Training::frameChanged}}, showSum);
    return boxed(fields);
}

QWidget* ProbePanel::listingForm() {
    QVBoxLayout* details = vbox();
    const auto addChoice = [&](const char* name, const QString& title, const QStringList& items,
                               int Listing::* field, int first) {
        QComboBox* box = choice(name, title, items, [=, this](int index) {
            changeListing([=](Listing& next) { next.*field = first + index; });
        });
        details->addLayout(hbox({textLabel(title), nullptr, box}));
        refreshOn(box, {state_}, [=, this] {
            if (state_.probe() && state_.probe()->listing)
                box->setCurrentIndex((*state_.probe()->listing).*field - first);
        });
    };
    QStringList models;
    QStringList years;
    QStringList conditions;
    QStringList memories;
    for (const PriceFactor& model : phoneModels) models << QString::fromUtf8(model.name);
    for (int year = oldestPhoneYear; year <= marketYear; ++year) years << QString::number(year);
    for (int index = 0; index < std::ssize(phoneConditions); ++index)
        conditions << DataWords::condition(index);
    for (const PriceFactor& memory : phoneMemories) memories << QString::fromUtf8(memory.name);
    addChoice("probeModel", tr("Model"), models, &Listing::model, 0);
    addChoice("probeYear", tr("Year"), years, &Listing::year, oldestPhoneYear);
    addChoice("probeCondition", tr("Condition"), conditions, &Listing::condition, 0);
    addChoice("probeMemory", tr("Memory, GB"), memories, &Listing::memory, 0);

    auto* price = new NumberField("probePrice", tr("Price, UAH"));
    Workspace& workspace = state_.training().workspace();
    connect(price, &NumberField::refused, &workspace, &Workspace::notice);
    connect(price, &NumberField::entered, this, [this, &workspace](double value) {
        if (value >= 0 && value <= dearestProbePrice)
            return changeListing([=](Listing& next) { next.price = std::round(value); });
        emit workspace.notice(tr("A price is from 0 to %1 UAH.").arg(countText(dearestProbePrice)));
    });
    auto* working = new ProseView("probeReference");
    details->addLayout(hbox({textLabel(tr("Price, UAH")), nullptr, price}));
    details->addWidget(working);
    QWidget* form = boxed(details);
    QPushButton* open = button("describePhone", tr("Describe a phone instead"), {},
                               [this] { state_.setProbing(true); });
    refreshOn(form, {state_}, [=, this] {
        const std::optional<Listing> listing =
            state_.probe() ? state_.probe()->listing : std::nullopt;
        setShown(*form, listing.has_value());
        setShown(*open, !listing);
        if (!listing) return;
        price->setValue(listing->price);
        working->setProse(ListingWords::referencePrice(*listing));
    });
    return boxed(vbox({open, form}));
}

void ProbePanel::changeListing(const std::function<void(Listing&)>& change) {
    if (!state_.probe() || !state_.probe()->listing) return;
    Listing next = *state_.probe()->listing;
    change(next);
    state_.look(&TrainChoices::probe, Probe::of(next));
}

}  // namespace plab
