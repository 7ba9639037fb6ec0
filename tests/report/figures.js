// Finds the figures that a page shows, without relying on how the templates mark them.
({
  // The outermost items that are showing, or would be after "Show all".
  items(scope) {
    const item = "li, article, tbody tr";
    const isOutermost = (it) => !scope.contains(it.parentElement.closest(item)?.parentElement ?? null);
    return [...scope.querySelectorAll(item)].filter((it) => !it.hidden && isOutermost(it)).length;
  },

  // Each with the address that it links to, or the length of the list that it heads.
  figures() {
    const notCounts = ".id, .hash, code, pre, .source, .prose, .message, h1, output, .more, title";
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (parentElement.closest(notCounts)) continue;
      for (const [digits] of data.matchAll(/(?<=^|\s)(?<!Line )\d[\d,]*(?=\s|$)/g)) {
        const link = parentElement.closest("a")?.getAttribute("href");
        const heading = parentElement.closest("summary, h2, h3");
        found.push({
          text: parentElement.textContent.trim(),
          number: Number(digits.replaceAll(",", "")),
          address: link ? new URL(link, location.href).href : null,
          listed: heading ? this.items(heading.parentElement) : null,
        });
      }
    }
    return found;
  },
})
