#include "ui/pages/data/data_page.h"

#include "ui/pages/data/editing_plane.h"
#include "ui/pages/data/generator_panel.h"
#include "ui/pages/data/listing_words.h"
#include "ui/pages/data/row_actions.h"
#include "ui/pages/data/row_table.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/plane_card.h"
#include "ui/panels/run_cards.h"
#include "ui/panels/run_content.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/refresh.h"
#include "ui/widgets/segments.h"

namespace plab {
namespace {

/// The rows that were trained on, and the line where that run ends.
PlaneContent outcomeContent(const Training& training) {
    const Run& run = training.run();
    const DataPtr& rows = run.problem().experiment().data;
    // Rows that a map leaves out must stay on this page, where they can be edited.
    if (run.epochs() == 0 || run.stop() == Stop::Withheld || run.originalRows() != rows)
        return {.data = rows};
    return neuronContent(run.problem(), scoreNeuron(run.problem(), run.finalJudge().scaled()));
}

}  // namespace

DataPage::DataPage(DataEditor& editor) : editor_(editor) {
    Training& training = editor.training();
    QVBoxLayout* words = vbox({RunCards::outcome(training), table(), listing()});
    words->setStretch(1, 1);
    layOutPage(this,
               scrollingCard({new DataPanel(training), sources(), new GeneratorPanel(editor)}),
               plane(), boxed(words), nullptr);
}

QWidget* DataPage::sources() {
    return boxed(vbox(
        {boxed(hbox({button("openTable", tr("Open…"), tr("Open a CSV or text table"),
                            [this] { emit editor_.openWanted(); }),
                     button("pasteTable", tr("Paste"), tr("Paste cells copied from a spreadsheet"),
                            [this] { emit editor_.pasteWanted(); })})),
         boxed(
             hbox({button("emptyPlane", tr("Empty plane"), tr("Start with no rows, and draw them"),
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
    connect(tools, &Segments::chosen, this, [this](int index) {
        editor_.look([&](DataChoices& made) { made.tool = Tool{index}; });
    });
    // Always two lines high, so that a change of hint never moves the plane under the pointer.
    auto* help = new ProseView("dataHint", 2.8);
    QHBoxLayout* bar = hbox({tools, help});
    bar->setStretch(1, 1);
    whenThemed(card, [bar] {
        bar->setSpacing(em(0.8));
        bar->setContentsMargins(0, em(0.4), 0, 0);
    });
    card->body().addWidget(markPart(PagePart::Controls, boxed(bar)));

    const auto refresh = [this, view, card, tools, help] {
        tools->setCurrent(static_cast<int>(editor_.value().tool));
        help->setProse({{{muted(hint())}}});
        PlaneContent content = outcomeContent(editor_.training());
        content.underlay = std::bind_front(&EditingPlane::paintSelection, view);
        card->setContent(std::move(content));
    };
    connect(&editor_.training(), &Training::runChanged, this, refresh);
    refreshOn(this, editor_, &Watched::changed, refresh);
    return card;
}

QString DataPage::hint() const {
    if (editor_.value().tool == Tool::Select)
        return tr("Drag a point, or a box round several. The right button pans.");
    const int label = editor_.value().tool == Tool::AddPositive ? 1 : -1;
    return tr("Click to add: %1. Drag a point to move it.")
        .arg(DataWords(editor_.rows()).className(label));
}

bool DataPage::offersCleaning() const {
    return !editor_.rows().columns().listings.empty();
}

QWidget* DataPage::table() {
    auto* tabs = new Segments("dataView", {tr("Rows"), tr("From the raw table")});
    connect(tabs, &Segments::chosen, this, [this](int index) {
        editor_.look([&](DataChoices& made) { made.showsCleaning = index == 1; });
    });
    QWidget* tabBar = boxed(hbox({tabs, nullptr}));
    auto* cleaning = new ProseView("cleaning");
    QWidget* story = boxed(vbox({cleaning, nullptr}));
    auto* rowTable = new RowTable(editor_);
    QWidget* rows = boxed(vbox({markPart(PagePart::Controls, rowButtons(*rowTable)), rowTable}));
    auto* card = new Card({tabBar, rows, story});
    whenThemed(this, [cleaning] { cleaning->setProse(ListingWords::cleaning()); });
    refreshOn(this, editor_, &Watched::changed, [this, tabs, tabBar, rows, story] {
        const bool told = offersCleaning() && editor_.value().showsCleaning;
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
        hbox({actionButton(commands->add, "+"), nullptr, actionButton(commands->relabel, "▲ ⇄ ●"),
              actionButton(commands->earlier, "↑"), actionButton(commands->later, "↓"),
              actionButton(commands->remove, tr("Delete"))}));
}

QWidget* DataPage::listing() {
    auto* view = new ProseView("selection");
    refreshOn(this, editor_, &Watched::changed, [this, view] {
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
