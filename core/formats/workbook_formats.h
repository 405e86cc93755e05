#pragma once

#include "core/formats/workbook.h"
#include "core/formats/zip_package.h"

namespace plab {

/// Opens an Excel workbook. Throws a Fault, or Cancelled.
std::unique_ptr<Workbook> openXlsx(std::unique_ptr<ZipPackage> package, const Progress& progress);

/// Opens an OpenDocument spreadsheet. Throws a Fault, or Cancelled.
std::unique_ptr<Workbook> openOds(ZipPackage& package, const Progress& progress);

}  // namespace plab
