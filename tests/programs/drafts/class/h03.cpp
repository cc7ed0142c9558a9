#include<stdio.h>
#include<string.h>
#include<stdlib.h>
#define rep(i,n) for(int i=0;i<(n);i++)
#define CLR(a) memset(a,0,sizeof(a))
struct node{int x,y;}st,ed;
char s[12][12];
int book[12][12];
int fx[]={0,0,1,-1},fy[]={1,-1,0,0};
int n,m,k,ok;
void DFS(node p,int left)
{
    if(left==0){
        if(p.x==ed.x&&p.y==ed.y) ok=1;
        return;
    }
    int d=abs(p.x-ed.x)+abs(p.y-ed.y);
    if(d==0||d>left||((left-d)&1)) return;
    rep(i,4){
        node q;
        q.x=p.x+fx[i];q.y=p.y+fy[i];
        if(q.x<0||q.y<0||q.x>=n||q.y>=m) continue;
        if(book[q.x][q.y]||s[q.x][q.y]=='X') continue;
        book[q.x][q.y]=1;
        DFS(q,left-1);
        if(ok) return;
        book[q.x][q.y]=0;
    }
}
int main()
{
    while(~scanf("%d%d%d",&n,&m,&k),n+m+k){
        int road=0;
        rep(i,n) scanf("%s",s[i]);
        rep(i,n) rep(j,m){
            if(s[i][j]=='S') st.x=i,st.y=j;
            else if(s[i][j]=='D') ed.x=i,ed.y=j;
            else if(s[i][j]=='.') road++;
        }
        if(road<k){
            printf("NO\n");
            continue;
        }
        CLR(book);
        ok=0;
        book[st.x][st.y]=1;
        DFS(st,k);
        printf("%s\n",ok?"YES":"NO");
    }
    return 0;
}
