#include "ui/pages/data/data_page.h"

#include "ui/pages/data/editing_plane.h"
#include "ui/pages/data/generator_panel.h"
#include "ui/pages/data/listing_words.h"
#include "ui/pages/data/row_actions.h"
#include "ui/pages/data/row_table.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/plane_card.h"
#include "ui/panels/run_cards.h"
#include "ui/panels/run_scene.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/views.h"

namespace plab {
namespace {

/// The rows that were trained on, and the line where that run ends.
PlaneScene outcomeScene(const Training& training) {
    const Run& run = training.run();
    const DataPtr& rows = run.problem().experiment().data;
    // Rows that a map leaves out must stay on this page, where they can be edited.
    if (run.epochs() == 0 || run.stop() == Stop::Withheld || run.originalRows() != rows)
        return {.data = rows};
    return stageScene(run.problem(), stageOf(run.problem(), run.finalJudge().scaled()));
}

}  // namespace

DataPage::DataPage(DataEditor& editor) : editor_(editor) {
    Training& training = editor.training();
    QVBoxLayout* words = column({RunCards::outcome(training), table(), listing()});
    words->setStretch(1, 1);
    layOutBench(this,
                scrollingCard({new DataPanel(training), sources(), new GeneratorPanel(editor)}),
                plane(), boxed(words), nullptr);
}

void DataPage::keepFresh(const std::function<void()>& refresh) {
    connect(&editor_, &DataEditor::changed, this, refresh);
    whenThemed(this, refresh);
}

void DataPage::choose(const std::function<void(DataChoices&)>& change) {
    DataChoices choices = editor_.choices();
    change(choices);
    editor_.setChoices(std::move(choices));
}

QWidget* DataPage::sources() {
    return boxed(column(
        {boxed(row({button("openTable", tr("Open…"), tr("Open a CSV or text table"),
                           [this] { emit editor_.openWanted(); }),
                    button("pasteTable", tr("Paste"), tr("Paste cells copied from a spreadsheet"),
                           [this] { emit editor_.pasteWanted(); })})),
         boxed(row({button("emptyPlane", tr("Empty plane"), tr("Start with no rows, and draw them"),
                           [this] { editor_.startEmpty(); }),
                    button("exportTable", tr("Export…"), tr("Save the rows as CSV"),
                           [this] { emit editor_.exportWanted(); })}))}));
}

QWidget* DataPage::plane() {
    auto* view = new EditingPlane(editor_);
    auto* card = new PlaneCard(view);
    auto* tools = new Segments("tool", {tr("Select"), tr("Add ▲"), tr("Add ●")},
                               {tr("Select and move rows"), tr("A click adds a row of class +1"),
                                tr("A click adds a row of class −1")});
    connect(tools, &Segments::chosen, this,
            [this](int index) { choose([&](DataChoices& made) { made.tool = Tool{index}; }); });
    // Always two lines high, so that a change of hint never moves the plane under the pointer.
    auto* help = new ProseView("dataHint", 2.8);
    QHBoxLayout* bar = row({tools, help});
    bar->setStretch(1, 1);
    whenThemed(card, [bar] {
        bar->setSpacing(em(0.8));
        bar->setContentsMargins(0, em(0.4), 0, 0);
    });
    card->body().addWidget(markView(View::Controls, boxed(bar)));

    const auto refresh = [this, view, card, tools, help] {
        tools->setCurrent(static_cast<int>(editor_.choices().tool));
        help->setProse({{{muted(hint())}}});
        PlaneScene scene = outcomeScene(editor_.training());
        scene.underlay = std::bind_front(&EditingPlane::paintSelection, view);
        card->setScene(std::move(scene));
    };
    connect(&editor_.training(), &Training::runChanged, this, refresh);
    keepFresh(refresh);
    return card;
}

QString DataPage::hint() const {
    if (editor_.choices().tool == Tool::Select)
        return tr("Drag a point, or a box round several. The right button pans.");
    const int label = editor_.choices().tool == Tool::AddPositive ? 1 : -1;
    return tr("Click to add: %1. Drag a point to move it.")
        .arg(DataWords(editor_.rows()).className(label));
}

bool DataPage::offersCleaning() const {
    return !editor_.rows().columns().listings.empty();
}

QWidget* DataPage::table() {
    auto* tabs = new Segments("dataView", {tr("Rows"), tr("From the raw table")});
    connect(tabs, &Segments::chosen, this, [this](int index) {
        choose([&](DataChoices& made) { made.showsCleaning = index == 1; });
    });
    QWidget* tabBar = boxed(row({tabs, nullptr}));
    auto* cleaning = new ProseView("cleaning");
    QWidget* story = boxed(column({cleaning, nullptr}));
    auto* rowTable = new RowTable(editor_);
    QWidget* rows = boxed(column({markView(View::Controls, rowButtons(*rowTable)), rowTable}));
    auto* card = new Card({tabBar, rows, story});
    whenThemed(this, [cleaning] { cleaning->setProse(ListingWords::cleaning()); });
    keepFresh([this, tabs, tabBar, rows, story] {
        const bool told = offersCleaning() && editor_.choices().showsCleaning;
        tabBar->setVisible(offersCleaning());
        tabs->setCurrent(told ? 1 : 0);
        rows->setVisible(!told);
        story->setVisible(told);
    });
    return card;
}

QWidget* DataPage::rowButtons(RowTable& rowTable) {
    auto* commands = new RowActions(editor_, this);
    addActions(commands->all());
    connect(commands, &RowActions::rowAdded, &rowTable, &RowTable::startTyping);
    return boxed(
        row({actionButton(commands->add, "+"), nullptr, actionButton(commands->relabel, "▲ ⇄ ●"),
             actionButton(commands->earlier, "↑"), actionButton(commands->later, "↓"),
             actionButton(commands->remove, tr("Delete"))}));
}

QWidget* DataPage::listing() {
    auto* view = new ProseView("selection");
    keepFresh([this, view] {
        const Dataset& rows = editor_.rows();
        const std::vector<Count>& selection = editor_.selection();
        const Listing* chosen = selection.size() == 1 ? listingOf(rows, selection[0]) : nullptr;
        if (chosen)
            return view->setProse(ListingWords::referencePrice(rows, selection[0], *chosen));
        const QString text =
            !selection.empty() ? tr("Rows selected: %1").arg(countText(std::ssize(selection)))
            : offersCleaning() ? tr("Select a listing to see how its reference price is made up.")
                               : tr("Double-click a cell to change it. A new row number moves the "
                                    "row to that place.");
        view->setProse(theme().presenting ? Prose() : Prose{{{muted(text)}}});
    });
    return new Card({view});
}

}  // namespace plab
