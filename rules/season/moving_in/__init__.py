"""Moving a running league in: from the rows of a workbook to the facts that open the league."""
