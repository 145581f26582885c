# Kinds of file, by how their names end. Any other file is told by its content.

tables: [.csv, .tsv, .csv.gz, .tsv.gz, .xlsx, .xls, .ods, .numbers]
photos: &photos [.jpg, .jpeg, .png, .gif, .webp, .avif, .heic, .heif, .hif, .jfif, .mpo, .tif, .tiff, .bmp]

# Within a zip or a folder these are passed over in silence, as photos are. Browsers and desktops leave them.
clutter: [.css, .js, .download, .svg, .ico, .woff, .woff2, .ttf, .mp4, .mov, .db, .ini, .log]

# Why these are not read, though they may well hold a recipe.
unread:
  it is a photo, which Ladle cannot read; type the recipe or the results, or copy its text instead: *photos
  it is a PDF, which Ladle reads only for lab results; copy the recipe's text and paste it instead: [.pdf]
  it is an office document; save it as plain text, or paste the recipe: [.doc, .docx, .odt, .pages, .rtf, .epub]
  it is an archive of a kind that Ladle does not open; make a zip of its files instead: [.rar, .7z, .tar, .tgz, .xz, .bz2]
