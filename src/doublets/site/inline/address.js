// Some hosts turn folder/index.html into /folder, or page.html into /page/. Either would break the page's
// relative addresses, so this runs before the first of them. It also marks an embedded game before it is drawn.
{
  const { pathname, search, hash } = location;
  const page = document.currentScript?.dataset.page;
  if (page === "play" && /[#&]embed=1(&|$)/.test(hash)) document.documentElement.classList.add("embedded");
  const isBareFolder = page === "index" && !/(\/|\/index|\.html?)$/.test(pathname);
  const isFalseFolder = page !== "index" && pathname.endsWith(`/${page}/`);
  if (isBareFolder) history.replaceState(null, "", pathname + "/" + search + hash);
  if (isFalseFolder) history.replaceState(null, "", pathname.slice(0, -1) + search + hash);
}
