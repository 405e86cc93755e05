#pragma once

class QAction;

namespace plab {

/// The window's commands that a menu or a button offers. The shell makes them, and says what they
/// do.
struct Actions {
    QAction *playOrPause, *stepForward, *stepBack, *pageForward, *pageBack, *epochForward,
        *epochBack;
    QAction *byRow, *byCorrection, *byEpoch, *runStart, *runEnd;
    QAction *predict, *testRows, *probe, *pin, *stepTable;
    QAction *present, *restoreScene;
    QAction *largerText, *smallerText, *usualText, *darkTheme, *reduceMotion;
    QAction *undo, *redo, *copy, *paste;
    QAction *open, *save, *saveAs, *exportPicture, *exportSlides, *homework, *exportData, *quit;
    QAction *lesson1, *lesson2, *lesson3, *newScene, *editScenes, *firstScene, *newLesson;
    QAction *showKeys, *about;
};

}  // namespace plab
